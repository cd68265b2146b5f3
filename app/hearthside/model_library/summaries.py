"""Translates the catalog's descriptions, which lupdate cannot collect from a TOML file."""

from hearthside.common.i18n import tr


def shown_summary(summary: str) -> str:
    """Returns a model's description in the window's language."""
    translations = {
        "The most knowledgeable, for a powerful computer.": tr(
            "The most knowledgeable, for a powerful computer."
        ),
        "For demanding questions, in many languages.": tr(
            "For demanding questions, in many languages."
        ),
        "For writing and editing, in many languages.": tr(
            "For writing and editing, in many languages."
        ),
        "An all-rounder for office work, in many languages.": tr(
            "An all-rounder for office work, in many languages."
        ),
        "For everyday writing, in many languages.": tr("For everyday writing, in many languages."),
        "Light and quick, for everyday questions in many languages.": tr(
            "Light and quick, for everyday questions in many languages."
        ),
        "For simple questions and drafts, in English.": tr(
            "For simple questions and drafts, in English."
        ),
        "Tiny and very quick, but often wrong. English only.": tr(
            "Tiny and very quick, but often wrong. English only."
        ),
        "For testing Hearthside itself.": tr("For testing Hearthside itself."),
        "Finds passages by their meaning, in many languages.": tr(
            "Finds passages by their meaning, in many languages."
        ),
        "Checks statements against the passages that they cite, in English.": tr(
            "Checks statements against the passages that they cite, in English."
        ),
        (
            "Transcribes recordings with fewer mistakes, above all in languages other than English."
        ): tr(
            "Transcribes recordings with fewer mistakes, above all in languages other than English."
        ),
        "Transcribes recordings quickly. It is best at clear English.": tr(
            "Transcribes recordings quickly. It is best at clear English."
        ),
    }
    return translations.get(summary, summary)
