from itertools import product

from casino.web.nights.opening import LETTERS, is_fit_to_show, new_codes, parse_code

RUDE = (
    "FCKR FVCK PHCK PHQS CNTS KKKB NGGR NGRS FGGT SHTS SHHT SHJT ZHTB BTCH DCKS DQHD TWTS SLTS "
    "PRCK WNKR PSSD JZZM SPZZ RTRD BSTD WHRS BDSM CHNK XXXB WTFB HTLR MRDS PNSS CRPS DMMT"
)


def test_no_rude_code_is_shown():
    assert [code for code in RUDE.split() if is_fit_to_show(code)] == []
    assert all(is_fit_to_show(code) for _ in range(20) for code in new_codes())


def test_enough_codes_are_left():
    assert sum(is_fit_to_show("".join(code)) for code in product(LETTERS, repeat=4)) > 18_000


def test_a_stored_code_with_other_letters_can_still_be_typed():
    assert parse_code(" kx-vn ") == "KXVN"
