"""Hypothesis strategies for the parts of a request: some sound, most not."""

from urllib.parse import quote_from_bytes

from hypothesis import strategies as st

SOUND = {
    "amount": ["1", "10", "0.29", "100", "1,000,000"],
    "table": ["classic", "endless", "vegas"],
    "variant": ["classic", "standard", "super"],
    "take": ["yes", "no"],
    "on": ["yes", "no"],
    "name": ["Ada", "小明", "<b>"],
    "guess": ["ROYG", "red red blue blue", "RRCMB"],
    "code": ["ROYG"],
    "seat": ["1", "2", "5"],
    "player": ["10,6", "A,9", "10,10,10", "A,K"],
    "dealer": ["A", "10"],
    "history": ["BBBB:1:0", "ROYG:1:2 RRBB:0:1", "ROYG:4:0", "ROYG:3:1"],
    "black": ["2", "0", "4"],
    "white": ["0", "2"],
    "move": ["hit", "stand"],
    "hint": ["1"],
    "hands": ["pairs"],
    "cell": ["hard,16,10"],
    "seen": ["5 5 K"],
    "count": ["+2", "-3"],
    "round": ["1"],
    "step": ["0"],
    "row": ["1"],
    "secret": ["ROYG"],
    "find": ["Ada"],
    "key": ["wrong"],
    "then": ["home"],
    "claim": ["2-1"],
    "mine": ["yes", "no"],
    "back": ["/room"],
    "next": ["/room"],
    "night": ["yes"],
    "confirm": ["yes"],
    "done": ["yes"],
    "puzzle": ["yes"],
    "decks": ["1", "endless"],
    "pegs": ["3", "6"],
    "game": ["blackjack", "mastermind", "quiz", "puzzles"],
    "seconds": ["20", "600"],
    "rounds": ["1", "50"],
    "guest": ["1", "blackjack guest"],
    "screen": ["yes"],
    "warned_of": ["ROYG"],
    "answer": ["1", "-1", "0.5"],
    "bankroll": ["500"],
    "bet": ["10"],
    "hours": ["1", "0.5"],
    "spread": ["1", "8"],
    "level": ["guide", "none"],
    "language": ["ar", "de"],
    "set_aside": ["surrender=yes"],
    "badge": ["star"],
    "title": ["Quiz night"],
    "minutes": ["15", "45"],
    "betting": ["yes", "no"],
    "largest": ["700"],
    "briefing": ["yes", "no"],
    "open": ["yes", "no"],
    "event": ["1", "2"],
    "to_come": ["0", "3"],
    "team": ["1", "2"],
    "turn": ["0", "1", "2"],
    **{f"peg{number}": ["R", "blue"] for number in range(1, 9)},
}
_NUMBERS = ["-1", "0", "nan", "inf", "1e999", "²", "٣", "1_0", str(2**31), str(2**63), "9" * 5000]
_TEXTS = ["", " ", "\0", "1\0", "a\r\nb", "\u202e", "İß", "{0}{{", "%s", "'--", "A," * 3000]
_BROKEN_UTF_8 = [b"\xff\xfe", b"\xed\xa0\x80", b"\xc0\x80", b"\xf0\x9f"]
AWKWARD = [*(text.encode() for text in _NUMBERS + _TEXTS), *_BROKEN_UTF_8]
AWKWARD += [b"ROYG:" + b"9" * 5000 + b":0", "ROYG:²:٣".encode()]

values = st.sampled_from(AWKWARD) | st.binary(max_size=12) | st.text(max_size=12).map(str.encode)
header_values = values.map(lambda raw: raw.decode("latin-1").replace("\r", "").replace("\n", ""))

ODD_HEADERS = {
    "HTTP_HOST": ["[", "[::1]:x", "a:99999", "a b", "x" * 5000, "xn--", "\xff" * 260],
    "HTTP_ORIGIN": ["http://localhost", "https://localhost", "http://[", "null"],
    "HTTP_COOKIE": ["casino_session=" + "A" * 43, 'casino_session="\\000', "=;=;"],
    "HTTP_IF_NONE_MATCH": ["*", 'W/"', '"a", "'],
    "HTTP_ACCEPT_ENCODING": ["gzip;q=x", "*;q=9e999"],
    "HTTP_X_FORWARDED_PROTO": ["https"],
    "CONTENT_TYPE": [
        "application/x-www-form-urlencoded; charset=utf-16",
        "application/x-www-form-urlencoded; charset=junk",
        "application/json",
        "multipart/form-data",
        "multipart/form-data; boundary=\xff",
        "multipart/form-data; boundary=x",
    ],
    "CONTENT_LENGTH": ["1", "60000", "70000"],
}
headers = st.one_of(
    st.fixed_dictionaries({name: st.sampled_from(odd) | header_values})
    for name, odd in ODD_HEADERS.items()
)


def encode(fields):
    return "&".join(f"{name}={quote_from_bytes(value)}" for name, value in fields.items()).encode()


_sound = {name: st.sampled_from(choices).map(str.encode) for name, choices in SOUND.items()}
_usual = st.fixed_dictionaries({name: _sound[name] for name in ("amount", "take", "on", "guess")})
_field = st.one_of(st.tuples(st.just(name), sound | values) for name, sound in _sound.items())
forms = st.builds(
    lambda usual, more: encode(usual | dict(more)), _usual, st.lists(_field, max_size=4)
)
