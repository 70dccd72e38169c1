"""The smoke test on a machine that has neither its browsers nor apt."""

import pytest

from buildtools import smoke, website


@pytest.mark.parametrize(("names", "verdict"), [([], "firefox: skipped"), (["firefox"], "firefox: FAILED")])
def test_a_missing_browser_is_named_with_its_package(monkeypatch, tmp_path, capsys, names, verdict):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(website, "build", lambda: None)
    assert smoke.main(names) == 1
    advice = "firefox-esr was not found. On Debian: sudo apt-get install firefox-esr"
    assert f"{verdict}: {advice}" in capsys.readouterr().out
