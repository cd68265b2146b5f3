"""Checks the overview of several files against each of them."""

from collections.abc import Sequence

from hearthside.documents.analysis.grounding import Grounds, Support
from hearthside.documents.analysis.salience import says_the_same
from hearthside.features.summary.file_summary import FileSummary
from hearthside.features.summary.statements import statements
from hearthside.features.summary.task import Point

_MOST_FILES_CITED = 3
# The share of a statement's terms that must occur in some file.
_LEAST_KNOWN = 0.6


def across_files(reply: str, files: Sequence[FileSummary]) -> list[Point]:
    """Turns the model's overview into points, each citing the files that it rests on.

    A statement that the files do not support is dropped.
    """
    grounds = [
        (each, Grounds(each.text, (at for n in (*each.notes, *each.facts) for at in n.sentences)))
        for each in files
    ]
    said = [each.text.terms_of(point.text) for each in files for point in each.result or ()]
    # Words that a statement about the files may use without a source.
    given = f"These {len(files)} files or documents are about, cover, contain or include"
    terms_of = files[0].text.terms_of
    points = []
    for statement in statements(reply):
        terms = [term for term in terms_of(statement) if term not in terms_of(given)]
        known = sum(any(each.text.counts[term] for each in files) for term in terms)
        if known < len(terms) * _LEAST_KNOWN or any(says_the_same(terms, each) for each in said):
            continue
        supports = [(each, ground.support(statement, given)) for each, ground in grounds]
        if cited := _covering([(each, found) for each, found in supports if found.sentences]):
            sources = [each.document.sources(support.sentences) for each, support in cited]
            points.append(Point(statement, sum(sources, ()), "overview"))
            said.append(tuple(terms))
    return points


def _covering(supports: list[tuple[FileSummary, Support]]) -> list[tuple[FileSummary, Support]]:
    """Picks a few files that between them hold all of a statement's figures and names.

    The list is empty if no set of files does.
    """
    supports.sort(key=lambda pair: (len(pair[1].missing), not pair[1].on_subject))
    cited = supports[:1]
    missing = supports[0][1].missing if supports else frozenset()
    for file, support in supports[1:]:
        if missing - support.missing or (not missing and len(cited) < _MOST_FILES_CITED):
            cited.append((file, support))
            missing &= support.missing
    return [] if missing else cited
