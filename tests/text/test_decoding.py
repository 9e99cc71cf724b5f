import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diagnoser.text.decoding import decode, read_text
from diagnoser.text.errors import InputError
from diagnoser.text.saved import decode_saved

TEXT = "Don’t touch café.py\nRun the tests\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("read", [decode, decode_saved])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_reads_the_same_however_it_was_saved(read, encoding, caplog):
    for line_end in ("\n", "\r\n", "\r"):
        assert read(TEXT.replace("\n", line_end).encode(encoding)) == TEXT
    assert not caplog.text


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["name: A", "name: é", "──── ⛁ Messages: 3k tokens", "name: Платежи\nhelp: ask Ann"])
def test_a_short_file_needs_no_mark(encoding, text):
    assert decode_saved(text.encode(encoding)) == text


@pytest.mark.parametrize("word", ["é", "Niño", "£5", "Team – A", "äöüß", "Fortsett å lese", "\x1b[1mDon’t\x1b[0m"])
def test_windows_1252_is_read_and_the_guess_is_shown(word, caplog):
    assert decode_saved(f"a: b\nname: {word}".encode("cp1252"), "team.yaml") == f"a: b\nname: {word}"
    assert "team.yaml was read as Windows-1252" in caplog.text
    assert "on line 2" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_a_file_is_read(encoding):
    assert decode_saved(("plain\n" * 50_000 + "café\n").encode(encoding)).endswith("café\n")


@pytest.mark.parametrize(("word", "encoding"), [("Платежи", "cp1251"), ("πληρωμών", "cp1253"), ("支付团队", "gbk")])
def test_another_alphabet_is_never_misread_in_silence(word, encoding, caplog):
    try:
        decode_saved(f"name: {word}\n".encode(encoding))
    except InputError as error:
        assert "on line 1. Save it as UTF-8" in str(error)
    else:
        assert encoding == "gbk"
        assert "save it as UTF-8" in caplog.text


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        codecs.BOM_UTF8 * 2 + TEXT.encode(),
        TEXT.encode() + b"\x1a",
        TEXT.encode() + b"\0\0\0",
    ],
)
def test_marks_and_padding_are_dropped(data):
    assert decode(data) == decode_saved(data) == TEXT


def test_a_file_that_mixes_two_encodings_is_refused():
    with pytest.raises(InputError, match="Save it as UTF-8"):
        decode_saved("name: café\n".encode() + "help: Zoë in Zürich\n".encode("cp1252"))


def test_one_bad_byte_does_not_spoil_the_rest():
    assert decode("café ".encode() + b"\xff") == "café \ufffd"


def test_a_binary_file_is_refused_by_name():
    with pytest.raises(InputError, match=r"shot\.png is binary"):
        decode_saved(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "shot.png")


@given(st.binary())
def test_any_bytes_give_clean_text_or_a_refusal(data):
    try:
        text = decode_saved(data)
    except InputError:
        return
    assert not {"\0", "\r"} & set(text)


def test_the_size_limit_is_exact(tmp_path):
    (file := tmp_path / "notes").write_bytes(b"12345")
    assert read_text(file, 5) == "12345"
    with pytest.raises(InputError, match="limit of 4 bytes"):
        read_text(file, 4)


@pytest.mark.parametrize(("name", "reason"), [("", "is a folder"), ("absent", "Cannot read")])
def test_a_path_that_is_no_file_is_named(tmp_path, name, reason):
    with pytest.raises(InputError, match=reason) as refusal:
        read_text(tmp_path / name, 10)
    assert str(tmp_path / name) in str(refusal.value)
