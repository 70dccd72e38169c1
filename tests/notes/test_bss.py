from tests.notes.lines import faulty, read, said

FILE = """*00{Ours}=NYYYYYYA summary
001N=NYYYYYY015-17
051N=NYYYYYY012-14
001NP2D=YYYYYYYA08hearts
601S=NYYYYYY058light\\nmay be four
*001H=NYYYYYY058
*001H{weak}D=NYYYYYY0odd
*001HD=NYYYYYY5takeout
*001H2S=NYYYYYY966
001N1C=NYYYYYY008
$other.bss
%carding
nonsense
"""


def test_records_become_lines_with_their_purpose_and_length_in_words():
    notes = read(FILE, "bss")
    assert (notes.title, said(notes)) == ("Ours", {"1NT": "12-14"})
    assert said(notes, seat=3, we=True) == {"1NT": "15-17", "1S": "light; may be four; 5+♠"}
    assert said(notes, "1N P") == {"2D": "hearts; transfer"}
    assert said(notes, "1H") == {"X": "takeout; forcing", "2S": "6=♠; pre-emptive"}
    assert [line.source.line for line in notes.lines if line.alert or line.theirs] == [4, 6]
    assert faulty(notes) == [7, 10, 11, 13]
