import gc

from bridgecard.memory import collect_seldom

collect_seldom()


def pytest_collection_finish():
    """The modules and the cases last the whole run, so no collection need look through them."""
    gc.freeze()


def pytest_sessionfinish():
    """pytest ends by collecting five times. If that takes five seconds, xdist interrupts its worker."""
    gc.freeze()
