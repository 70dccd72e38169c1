from bridgecard.memory import collect_seldom

collect_seldom()
