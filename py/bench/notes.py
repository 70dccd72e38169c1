"""The sample system notes: how much of each is read, the robots' faults on it, and a match against 2/1."""

import argparse
import gc
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from bridgecard.api import load_card
from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.choosing import Choice
from bridgecard.bidding.engine.inference.position import is_game
from bridgecard.bidding.noted.place import lines_at, noted
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.card import ConventionCard
from bridgecard.game import PASS, SUITS, Auction, Call, Hand, imps
from bridgecard.notation.hands import Description, read_description
from bridgecard.notation.hands.tree import Aim
from bridgecard.pair_notes import notes_report, with_notes

from .boards import SETS_HELP, Solved, boards, card_named, mean_and_error, shared_file

_FAULTS = ("crash", "passed force", "artificial contract", "hole", "short fit")
_WANTS_AN_ANSWER = {Aim.TRANSFER, Aim.PUPPET, Aim.RELAY, Aim.ASK, Aim.KEY_CARD_ASK, Aim.SPLINTER}
_NOT_TO_PLAY = _WANTS_AN_ANSWER | {Aim.ARTIFICIAL, Aim.CONTROL_BID}


class Turn(NamedTuple):
    """One of the pair's calls."""

    place: int
    hand: Hand
    choice: Choice
    words: Description
    """Of the notes for this call, whatever the robots made of them."""
    described: set[Call]
    """The calls that the notes give at this turn."""
    was_forced: bool
    """By the robots' own account."""


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="notes", description=__doc__)
    parser.add_argument("systems", nargs="*", help="parts of the folders' names; all by default")
    parser.add_argument("--folder", type=Path, help="holds a folder for each system; the samples by default")
    parser.add_argument("--set", default="boards", help=SETS_HELP)
    parser.add_argument("--boards", type=int, default=1000)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--show", type=int, metavar="IMPS", help="print the faults, and each loss of so many")
    args = parser.parse_args(argv)
    for folder in sorted(filter(Path.is_dir, (args.folder or shared_file("samples/notes")).iterdir())):
        if not args.systems or any(part in folder.name for part in args.systems):
            started = time.process_time()
            card = load_card(with_notes(None, folder))
            statuses = Counter(line["status"] for line in notes_report(card))
            shares = ", ".join(
                f"{name} {statuses[name] / statuses.total():.0%}" for name in ("read", "partly")
            )
            print(
                f"{folder.name}: {statuses.total()} calls in {time.process_time() - started:.1f} s, {shares}"
            )
            _match(card, boards(args.set, args.boards, args.start), args.show)
            gc.collect()  # Or the next system is charged for freeing this one's positions.


def _match(card: ConventionCard, solved: list[Solved], show: int | None) -> None:
    rival = card_named("two-over-one")
    ours, theirs = Bidder(card, rival), Bidder(rival, card)
    tables = (Table(caller(ours), caller(theirs)), Table(caller(theirs), caller(ours)))
    found: Counter[str] = Counter()
    swings, started = [], time.process_time()
    for board in solved:
        try:
            auctions = [table.bid(board.deal, board.dealer, board.vul) for table in tables]
        except Exception as error:
            print(f"{board.id} crashed: {error!r}")
            found["crash"] += 1
            continue
        swings.append(imps(board.score(auctions[0]) - board.score(auctions[1])))
        for side, auction in enumerate(auctions):
            turns = list(turns_of(ours, board, auction, side))
            kinds = list(dict.fromkeys(faults(turns, board, auction, side)))
            found.update(kinds)
            is_ours = any(noted(turn.choice.rule) and turn.choice.rule.call != PASS for turn in turns)
            if show is not None and (set(kinds) & set(_FAULTS[:4]) or (is_ours and swings[-1] <= -show)):
                print(f"{board.id} {swings[-1]:+} {' '.join(kinds).upper()} vul {board.vul}: {auction}")
                _print(turns)
    print(
        f"  {mean_and_error(swings)} IMPs a board; "
        + ", ".join(f"{kind} {found[kind]}" for kind in _FAULTS)
        + f"; {(time.process_time() - started) / len(solved):.2f} s a board"
    )


def turns_of(bidder: Bidder, board: Solved, auction: Auction, side: int) -> Iterator[Turn]:
    for index, call in enumerate(auction.calls):
        before = Auction(auction.dealer, auction.calls[:index])
        if before.turn.side == side:
            at, hand = bidder.position(before, board.vul), board.deal[before.turn]
            choice, lines = bidder.choice(hand, before, board.vul), at.derived(lines_at)
            origin = noted(choice.rule)
            text = (
                origin.line.text if origin else next((each.text for each in lines if each.call == call), "")
            )
            yield Turn(index, hand, choice, read_description(text), {each.call for each in lines}, at.forced)


def faults(turns: list[Turn], board: Solved, auction: Auction, side: int) -> Iterator[str]:
    """A call forces, or is artificial, if either its words or its rule say so.

    It may be passed where the notes give that pass a meaning.
    """
    calls, contract = auction.calls, auction.contract
    for turn, answer in pairwise(turns):
        passed = calls[turn.place + 1 : turn.place + 3] == (PASS, PASS) and PASS not in answer.described
        if passed and (answer.was_forced or _forces(turn)) and not _has_the_relays_suit(turn, answer):
            yield "passed force"
    yield from ("hole" for turn in turns if not turn.choice.fits)
    if contract is None or contract.declarer.side != side:
        return
    final = Call(contract.level, contract.strain)
    last = next(at for at, turn in enumerate(turns) if calls[turn.place] == final)
    chosen = turns[last].words.force == "no" or any(PASS in each.described for each in turns[last + 1 :])
    to_game = any(turn.words.force == "game" for turn in turns)
    # Four of a minor is where a game force may end, when 3NT has been found wanting.
    if to_game and not chosen and not is_game(final) and final.level < 4 and calls[-4] == final:
        yield "passed force"
    pair = (board.deal[contract.declarer], board.deal[contract.declarer.partner])
    artificial = not chosen and (turns[last].choice.rule.artificial or turns[last].words.aims & _NOT_TO_PLAY)
    if contract.strain in SUITS and sum(hand.lengths[contract.strain] for hand in pair) < 7:
        yield "artificial contract" if artificial else "short fit"
    elif artificial and contract.strain not in SUITS and not is_game(final):
        yield "artificial contract"


def _forces(turn: Turn) -> bool:
    call, force = turn.choice.rule.call, turn.words.force
    if call == PASS or force == "no" or Aim.PASS_OR_CORRECT in turn.words.aims or call.level == 7:
        return False
    # "Game forcing" and "invitational or better" are satisfied by game.
    return bool(turn.words.aims & _WANTS_AN_ANSWER) or (force in ("round", "game") and not is_game(call))


def _has_the_relays_suit(turn: Turn, answer: Turn) -> bool:
    """Some notes call it a relay to complete a transfer, or to bid 2♥ over a Multi. A long suit passes it."""
    suit = turn.choice.rule.call.strain
    is_relay = turn.words.aims == {Aim.RELAY} and suit in SUITS and not answer.was_forced
    return is_relay and answer.hand.lengths[suit] > 4


def _print(turns: list[Turn]) -> None:
    """* marks a call of the notes, and ! one that fits no description."""
    for turn in turns:
        rule = turn.choice.rule
        if noted(rule) or rule.call != PASS or not turn.choice.fits or turn.described:
            marks = "*" * bool(noted(rule)) + "!" * (not turn.choice.fits)
            print(f"    {turn.hand} {rule.call!s:3} {marks:2} {' '.join(rule.text.split())}")


if __name__ == "__main__":
    main(sys.argv[1:])
