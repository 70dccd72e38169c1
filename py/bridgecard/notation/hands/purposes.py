"""What a call of system notes is for, with its object: "relay to 3♣", "♥ agreed", "asks for the ♠Q"."""

from ...game import Call
from ..calls import calls_at
from ..ranges import Range
from ..tokens import CLAUSE_ENDS
from .terms import Read, Terms
from .tree import Aim, Description, Feature, Hedged, Length, Node, Purpose, Suit, Which, all_of, one_of, terms

_TAKE_A_SUIT = (Aim.TRANSFER, Aim.SETS_TRUMPS, Aim.KEY_CARD_ASK, Aim.CONTROL_BID)
_TAKE_A_CALL = (Aim.TRANSFER, Aim.PUPPET, Aim.RELAY, Aim.FORCED)
_HOLD_THEIR_SUIT = (Aim.PREEMPT, Aim.SIGN_OFF, Aim.GAME_FORCING)
_LONGEST_TOPIC = 4
_ASKED = {
    **dict.fromkeys(("short", "singleton", "void"), Length(Which.ANY, Range(0, 1))),
    "major": Length(Which.MAJOR),
    "minor": Length(Which.MINOR),
}
_BESIDE = {"a", "the", "suit", "ask", "enquiry", "inquiry", "bid"}


def purpose(text: Terms, at: int) -> Read:
    suit = text.suit_at(at)
    after = text.meaning("purposes", suit[1]) if suit and suit[0] is not Which.PARTNERS else None
    if suit and after and after[0] in (*_TAKE_A_SUIT, Aim.SLAM_TRY) and text.ends_run(after[1]):
        return Purpose(Aim(after[0]), (suit[0],)), after[1]
    if not (named := text.meaning("purposes", at)):
        return None
    aim, end = Aim(named[0]), named[1]
    if aim is Aim.ASK:
        return _question(text, end)
    verb = text.typed(end - 1, end).lower()
    if verb == "forces" and calls_at(text.words, end)[0]:
        aim = Aim.PUPPET
    ahead = text.skip(end, text.listed("before_objects"))
    is_linked = ahead > end
    takes_call = aim in _TAKE_A_CALL or verb in text.listed("take_a_call") or text.word(end + 1) == "nt"
    objects: list[Call | Suit] = []
    while found := _object(text, ahead, is_linked or takes_call, is_linked or aim in _TAKE_A_SUIT):
        # "Transfer 5♥" gives a length.
        if not is_linked and any(isinstance(each, Call) and each.level > 4 for each in found[0]):
            break
        objects, end = [*objects, *found[0]], found[1]
        # BBOalert has no commas, so its lists are written 3♥;3NT.
        is_listed = text.word(end) == "/" or (text.word(end) == ";" and not text.gap(end + 1))
        if not is_listed and not (text.word(end) == "or" and _is_last(text, end + 1)):
            break
        if text.word(end) == ";" and not _is_last(text, end + 1):
            break
        ahead = end + 1
    # "Transfer to your major" and "forces redouble" do not ask for the next suit.
    goes_elsewhere = (
        text.word(end) == "to" and text.word(end + 1) != "show"
        if aim is Aim.TRANSFER
        else aim is Aim.PUPPET and calls_at(text.words, ahead)[0]
    )
    if goes_elsewhere and not objects:
        return text.unread(at, text.clause_end(end))
    if (
        aim is Aim.SETS_TRUMPS
        and text.word(end) == "as"
        and (trumps := text.suit_at(text.skip(end + 1, ("the",))))
    ):
        end = trumps[1]
    game = text.suit_at(end - 1) if aim is Aim.INVITATIONAL and is_linked and not objects else None
    node: Node = Purpose(aim, (game[0],) if game and end > ahead else tuple(objects))  # "Invites 4M"
    suits = [each for each in objects if not isinstance(each, Call)]
    if suits and aim in (Aim.ACCEPTS, Aim.DECLINES):  # "No interest in ♥" is not about strength.
        return text.unread(at, end)
    if aim in _HOLD_THEIR_SUIT and suits and len(suits) == len(objects):
        node = all_of(node, Hedged(one_of(*map(Length, suits)), True))
    return node, end


def _is_last(text: Terms, at: int) -> bool:
    """Whether one more object ends the run: "to 3NT or 5♦", but not "to ♣ or 5♠ and 4♥"."""
    found = _object(text, at, text.word(at - 2) == "nt" or text.word(at - 3).isdecimal(), True)
    return found is not None and text.ends_run(found[1])


def _object(text: Terms, at: int, call: bool, suit: bool) -> tuple[tuple[Call | Suit, ...], int] | None:
    if call:
        calls, end = calls_at(text.words, at)
        if calls and calls[0].is_bid:
            return calls, end
        if text.word(at) == "game":
            return (), at + 1
        if (
            text.word(at) in ("2", "3", "4", "5", "6")
            and not text.gap(at + 1)
            and (of := text.suit_at(at + 1))
        ):
            return (), of[1]  # 4M
    named = text.suit_at(at) or text.suit_at(text.skip(at, ("a", "the"))) if suit else None
    return named and ((named[0],), named[1])


def topic_first(text: Terms, at: int) -> Read:
    """ "Stopper ask", "♠Q ask", "major-suit enquiry", and a clause that ends in a question mark."""
    end = at
    while end < at + _LONGEST_TOPIC and text.word(end) in text.listed("topics"):
        end += 1
    named = text.meaning("purposes", end) if end > at else None
    if named and named[0] == Aim.ASK:
        after = text.skip(named[1], ("bid", "?"))
        if text.ends_run(after) or text.word(after) in ("(", "in"):
            where, after = text.suits_at(after) if text.word(after) == "in" else ([], after)
            if text.word(at) == "keycard":
                return Purpose(Aim.KEY_CARD_ASK, tuple(where)), after
            about = _asked_for(text, at)
            if where and isinstance(about, Feature):
                about = Feature(about.name, where[0])
            return Purpose(Aim.ASK, about=about), after
    if text.word(at) in text.listed("questions") and (not at or text.word(at - 1) in CLAUSE_ENDS):
        asked = _question(text, at)
        # "What Tom likes" starts like a question, and is none.
        is_prose = asked and Description(asked[0]).unread and "?" not in text.words[at:]
        return None if is_prose else asked
    return None


def _question(text: Terms, at: int) -> Read:
    """All that follows "asks" is about partner's hand."""
    end = text.clause_end(at, text.listed("end_questions"))
    # "Asks for a side suit, a five-card minor or the other major"
    while at < end and text.word(end) == "," and text.word(end + 1) in ("a", "an", "the"):
        end = text.clause_end(end + 1, text.listed("end_questions"))
    known = (text.listed("topics"), text.listed("in_questions"), text.listed("filler"))
    if not all(word.isdecimal() or any(word in each for each in known) for word in text.words[at:end]):
        return all_of(Purpose(Aim.ASK), text.unread(at, end)[0]), end
    start = text.skip(at, ("for", "about", "a", "an", "the", "partner"))
    if (
        text.words[start : start + 2] == ("to", "bid")
        and (calls := calls_at(text.words, start + 2))[1] == end
    ):
        return Purpose(Aim.PUPPET, calls[0]), end
    return Purpose(Aim.ASK, about=_asked_for(text, start, end)), end


def _asked_for(text: Terms, at: int, end: int | None = None) -> Node | None:
    """The one card, stopper, shortness or suit that is asked for."""
    said = (
        set(text.words[at : text.clause_end(at) if end is None else end])
        - text.listed("in_questions")
        - _BESIDE
    )
    if said and said <= _ASKED.keys() and len(topics := {_ASKED[word] for word in said}) == 1:
        return topics.pop()
    before = text.suit_at(at)
    if not (named := text.meaning("features", before[1] if before else at)):
        return None
    suits, after = ([before[0]], named[1]) if before else text.suits_at(named[1])
    usual: dict[str, list[Suit]] = {"queen": [Which.TRUMPS], "stopper": [Which.THEIRS]}
    suits = suits or usual.get(named[0], [])
    is_all = end is None or after >= end or text.word(after) in ("?", "for")
    return Feature(named[0], suits[0]) if len(suits) == 1 and is_all else None


def implied(text: Terms, node: Node, start: int, end: int) -> list[Purpose]:
    """ "4-card raise", "club splinter" and "fourth suit forcing" also say what the call is for."""
    aims: list[Aim] = []
    while start < end:
        named = text.meaning("implied", start)
        aims += [Aim(named[0])] if named else []
        start = named[1] if named else start + 1
    suits = (
        tuple(dict.fromkeys(each.suit for each in terms(node) if isinstance(each, Length))) if aims else ()
    )
    is_vague = suits in ((Which.ANY,), (Which.SUIT,), (Which.PARTNERS,), (Which.TRUMPS,))
    return [Purpose(aim, () if is_vague else suits) for aim in dict.fromkeys(aims)]
