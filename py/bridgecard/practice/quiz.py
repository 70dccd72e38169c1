"""Bidding only: the player sits South, and hears at once what the card, or else a robot, thinks of a call."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from ..bidding import Bidder, Meaning
from ..bidding.engine.book import book_rules
from ..bidding.engine.choosing import Choice
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.holding import holding_of
from ..bidding.engine.why import outside_its_ranges, why
from ..card import ConventionCard
from ..game import PASS, SUITS, Auction, Board, Call, Hand, Note, Seat, Strain, Vulnerability
from ..table.stages import stage_of
from ..table.verdict import Verdict, verdict_on
from ..table.words import call_words
from .grading import DOUBTFUL, Grade, Opinion, opinion

PLAYER = Seat.SOUTH
Mark = Literal["right", "departs", "accepted", "differs", "misses", Grade]
"""`right` and `departs` are by the card or the book, and `accepted` and `differs` by a teacher's own auction.
`misses` does without the convention that is being practised. The grades are a robot's opinion."""
MARKED_DOWN: frozenset[Mark] = frozenset({"departs", "differs", "misses", "poor"})

_HEADINGS: dict[Grade, str] = {
    "fair": "{} is a fair choice.",
    "doubtful": "{} is doubtful, in a robot's opinion.",
    "poor": "{} is a poor choice, in a robot's opinion.",
}


@dataclass(frozen=True)
class Feedback:
    mark: Mark
    made: Call
    better: Call
    """The call to go on with, if this one is marked down."""
    heading: str
    paragraphs: tuple[str, ...]
    """The first runs on from the heading."""

    @property
    def counts_against(self) -> bool:
        """Whether it costs the player the deal, in a tally or a lesson's marks."""
        return self.mark in MARKED_DOWN


class Bidders:
    def __init__(self, ours: ConventionCard, theirs: ConventionCard | None = None) -> None:
        self._ours = Bidder(ours, theirs)
        self._theirs = self._ours if theirs is None else Bidder(theirs, ours)

    def bid(self, board: Board, until: Seat | None = None) -> Board:
        """The robots call, with explanations, to the end or until it is this seat's turn."""
        while not board.auction.is_over and board.auction.turn != until:
            board = self.after_a_call(board)
        return board

    def after_a_call(self, board: Board) -> Board:
        auction = board.auction
        meaning = self._to_call(auction).call(board.deal[auction.turn], auction, board.vul)
        return board.after_call(Call.parse(meaning.call), Note(meaning.text, meaning.alert))

    def verdict(self, board: Board, call: Call) -> Verdict:
        auction = board.auction
        return verdict_on(self._to_call(auction), board.deal[auction.turn], auction, board.vul, call)

    def meaning(self, board: Board, call: Call) -> Meaning:
        auction = board.auction.after(call)
        return self._to_call(auction).explain(auction, board.vul)[-1]

    def feedback(self, board: Board, call: Call, drilled: Collection[Call] | None = None) -> Feedback:
        """On the next call. It looks at no hand but the caller's.

        In practice at a convention, `drilled` has the calls that would start it now, if any.
        """
        auction, vul, hand = board.auction, board.vul, board.deal[board.auction.turn]
        bidder = self._to_call(auction)
        verdict, choice = verdict_on(bidder, hand, auction, vul, call), bidder.choice(hand, auction, vul)
        made = self.meaning(board, call)
        said = made.text
        if verdict.kind == "agrees":
            return Feedback("right", call, call, f"{call.symbol} is right.", (said,))
        if call == choice.rule.call and choice.fits:
            return Feedback("right", call, call, f"{call.symbol} is a robot's choice too.", (said,))
        if verdict.kind == "departs":
            return self._departure(board, call, verdict, choice)
        if drilled and choice.fits and choice.rule.call in drilled and call not in drilled:
            return self._miss(board, call, verdict, choice)
        at = self._position(auction, vul)
        # Passing a force often costs little on a bad hand, but not doing so is what the convention teaches.
        drops_a_force = drilled is not None and call == PASS and at.forced
        if verdict.misleads and choice.fits and (drops_a_force or _names_a_short_suit(at, hand, made)):
            paragraphs = (verdict.reason, self._robots_way(board, choice))
            return Feedback(
                "poor", call, choice.rule.call, f"{call.symbol} would mislead partner.", paragraphs
            )
        rivals = _rivals(at, choice, call)
        if not rivals:
            return Feedback("fair", call, call, _HEADINGS["fair"].format(call.symbol), (said,))
        misleads = verdict.misleads and choice.fits
        found = opinion(self._position, hand, auction, vul, call, rivals, misleads, drilled is not None)
        return self._graded(board, call, verdict, choice, found)

    def _departure(self, board: Board, call: Call, verdict: Verdict, choice: Choice) -> Feedback:
        best = choice.rule.call
        read_as = self._read_as(board, call)
        paragraphs: tuple[str, ...]
        if verdict.instead:
            why_not = f"Why not {call_words(call)}? {verdict.reason}"
            paragraphs = (self._case_for(board, choice), why_not, read_as)
            return Feedback("departs", call, best, f"The card says {best.symbol}.", paragraphs)
        if best == call:
            # No call describes the hand, so a robot tells the same lie.
            return Feedback(
                "fair", call, call, f"{call.symbol} is a robot's choice too.", (_NO_CALL, read_as)
            )
        paragraphs = (verdict.reason, self._robots_way(board, choice), read_as)
        return Feedback("departs", call, best, f"{call.symbol} does not fit the card.", paragraphs)

    def _miss(self, board: Board, call: Call, verdict: Verdict, choice: Choice) -> Feedback:
        """The card does not insist on the convention here, so it is not quoted against the player."""
        best, made = choice.rule.call, call_words(call)
        fault = verdict.reason or self._outside_its_ranges(board, call)
        aside = (
            f"Why not {made}? {fault}"
            if fault
            else f"The card does not forbid {made}, but this deal is for practising the convention."
        )
        paragraphs = (self._case_for(board, choice), aside, self._read_as(board, call))
        return Feedback(
            "misses", call, best, f"This is a hand for the convention: {best.symbol}.", paragraphs
        )

    def _case_for(self, board: Board, choice: Choice) -> str:
        held = holding_of(board.deal[board.auction.turn])
        return f"{self.meaning(board, choice.rule.call).text} {why(choice, held)}"

    def _read_as(self, board: Board, call: Call) -> str:
        return f"Partner would read {call_words(call)} as: {self.meaning(board, call).text}"

    def _graded(self, board: Board, call: Call, verdict: Verdict, choice: Choice, found: Opinion) -> Feedback:
        rival = call_words(found.rival)
        paragraphs = [f"The card leaves this to judgement. {_comparison(found, rival)}"]
        if verdict.misleads:
            paragraphs.append(f"Partner may be misled by {call_words(call)}. {verdict.reason}")
        elif stretch := self._stretch(board, call):
            paragraphs.append(f"It is outside the usual range. {stretch}")
        paragraphs.append(self._robots_way(board, choice) if choice.fits else _NO_CALL)
        heading = _HEADINGS[found.grade].format(call.symbol)
        return Feedback(found.grade, call, found.rival, heading, tuple(paragraphs))

    def _stretch(self, board: Board, call: Call) -> str:
        """A beginner should hear the book's range for an early call, even when shading it costs nothing."""
        at = self._position(board.auction, board.vul)
        rule = next((rule for rule in at.derived(book_rules) if rule.call == call), None)
        is_early = rule is not None and stage_of(at, rule) is not None
        return self._outside_its_ranges(board, call) if is_early else ""

    def _outside_its_ranges(self, board: Board, call: Call) -> str:
        at = self._position(board.auction, board.vul)
        return outside_its_ranges(at, holding_of(board.deal[board.auction.turn]), call)

    def _robots_way(self, board: Board, choice: Choice) -> str:
        call = choice.rule.call
        if not choice.fits:
            return f"{_NO_CALL} A robot would try {call_words(call)}."
        reason = f" {choice.reason()}" if choice.reason else ""
        return f"A robot would choose {call_words(call)}. {self.meaning(board, call).text}{reason}"

    def _to_call(self, auction: Auction) -> Bidder:
        """A bidder takes its own side to be the next to call."""
        return self._theirs if auction.turn.side else self._ours

    def _position(self, auction: Auction, vul: Vulnerability) -> Position:
        return self._to_call(auction).position(auction, vul)


_NO_CALL = "No call describes this hand exactly."


def _names_a_short_suit(at: Position, hand: Hand, made: Meaning) -> bool:
    """Robots often wriggle out of such a bid, so its expected score flatters it."""
    call = Call.parse(made.call)
    is_a_suit = call.is_bid and call.strain in SUITS and not made.artificial
    return is_a_suit and hand.lengths[call.strain] < (2 if call.strain in at.partner.suits else 3)


def _rivals(at: Position, choice: Choice, call: Call) -> list[Call]:
    """The robot's call. If that is only its smallest lie, the obvious ones may be better."""
    calls = [choice.rule.call]
    if not choice.fits:
        calls += [PASS] * (not at.forced) + [Call(3, Strain.NOTRUMP)]
        calls += [at.cheapest(suit) for suit in at.partner.suits[:1]]
    return [each for each in dict.fromkeys(calls) if each in at.legal and each != call]


def _comparison(found: Opinion, rival: str) -> str:
    """In whole IMPs, since the estimate is no finer."""
    tried = f"On {found.layouts} deals that fit the auction, bid out by robots, it"
    if found.loss < DOUBTFUL / 2:
        return f"{tried} did {'better than' if found.loss < -DOUBTFUL else 'about as well as'} {rival}."
    if found.grade == "fair":
        return f"{tried} was too close to {rival} to tell them apart."
    lost = max(1, round(found.loss))
    return f"{tried} lost about {lost} IMP{'s' * (lost > 1)} a deal to {rival}."
