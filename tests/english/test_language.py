import pytest

from diagnoser.english.language import is_english


@pytest.mark.parametrize(
    "text",
    [
        "",
        "commit",
        "Fix the café menu for José.",
        "Rename 抹茶 to matcha in the menu, and add it to the list.",
        "en.json de.json la/el/los",
        "Why does `el la los las` fail?",
    ],
)
def test_english_and_text_with_no_sign_pass(text):
    assert is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "Nunca hagas push a la rama main.",
        "Bitte niemals auf main pushen.",
        "Ne modifie jamais les tests.",
        "Não faça commit sem perguntar, nunca.",
        "Claude Code が compact の後に CLAUDE.md を忘れる",
        "不要修改 test 文件",
        "Никогда не делай push в main",
        "main 브랜치에 push 하지 마세요",
    ],
)
def test_another_language_is_told_despite_its_english_words(text):
    assert not is_english(text)
