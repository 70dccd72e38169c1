"""The fuzzer is run by hand, so this keeps its targets and seeds in step with the readers."""

from random import Random

import pytest

import bridgecard
from fuzz import seeds
from fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_takes_a_seed_and_a_changed_one(name):
    target = TARGETS[name]
    seed, chance = next(iter(target.seeds())), Random(1)
    changed = {target.mutate(seed, chance) for _ in range(2)}
    assert changed != {seed}
    for data in (seed, *changed):
        target.read(data)


def test_the_hand_made_seeds_are_cards():
    for seed in (*seeds.xml(), *seeds.pdfs()):
        assert bridgecard.validate(seed)["ok"]
