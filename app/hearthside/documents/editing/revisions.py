"""Writes edits into a Word file as tracked changes."""

from collections.abc import Iterable
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count

from hearthside.documents.editable import REVISION_AUTHOR
from hearthside.documents.editing.container import Element, name_of, named_like
from hearthside.documents.editing.stretches import Run, Steps, set_text


class Revisions:
    def __init__(self, roots: Iterable[Element]) -> None:
        """Takes the parts that will be changed, since a revision's id must be in none of them."""
        taken = (
            each.get(named_like(root, "id"), "") for root in roots for each in root.iter("{*}*")
        )
        self._ids = count(1 + max((int(each) for each in taken if each.isdecimal()), default=0))
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def track(self, run: Run, steps: Steps) -> None:
        """Replaces a run by its kept, deleted and inserted pieces, all formatted as it was."""
        whole = self._isolated(run.node)
        for step, text in steps:
            piece = self._shell(whole)
            if step == "insert" or name_of(run.node) == "t":
                node = piece.makeelement(named_like(piece, "delText" if step == "delete" else "t"))
                set_text(node, text)
            else:
                node = deepcopy(run.node)
            piece.append(node)
            if step == "keep":
                whole.addprevious(piece)
                continue
            revision = self._revision(piece, "ins" if step == "insert" else "del")
            whole.addprevious(revision)
            if step == "insert":
                # New words have had no other formatting.
                for earlier in piece.findall("{*}rPr/{*}rPrChange"):
                    _remove(earlier)
                self._lift(revision)
        holder = whole.getparent()
        _remove(whole)
        if holder is not None and name_of(holder) in ("ins", "moveTo") and not len(holder):
            _remove(holder)

    def _isolated(self, node: Element) -> Element:
        """Splits a run so that it holds only this node. It may have had tabs or pictures too."""
        run = node.getparent()
        assert run is not None
        earlier = [each for each in node.itersiblings(preceding=True) if name_of(each) != "rPr"]
        for others, put in (
            (earlier[::-1], run.addprevious),
            ([*node.itersiblings()], run.addnext),
        ):
            if others:
                put(shell := self._shell(run))
                shell.extend(others)
        return run

    def _shell(self, run: Element) -> Element:
        """Makes an empty run that is formatted like this one."""
        shell = _empty_copy(run)
        shell.extend(deepcopy(each) for each in run.iterfind("{*}rPr"))
        for earlier in shell.iterfind("{*}rPr/{*}rPrChange"):
            self._number(earlier)
        return shell

    def _revision(self, run: Element, name: str) -> Element:
        revision = run.makeelement(named_like(run, name))
        self._number(revision)
        revision.set(named_like(run, "author"), REVISION_AUTHOR)
        revision.set(named_like(run, "date"), self._date)
        revision.append(run)
        return revision

    def _lift(self, insertion: Element) -> None:
        """Cuts someone else's insertion in two around ours, as Word does: they cannot nest."""
        theirs = insertion.getparent()
        if theirs is None or name_of(theirs) not in ("ins", "moveTo"):
            return
        rest = _empty_copy(theirs)
        self._number(rest)
        rest.extend(list(insertion.itersiblings()))
        theirs.addnext(insertion)
        insertion.addnext(rest)
        if not len(theirs):
            _remove(theirs)

    def _number(self, revision: Element) -> None:
        revision.set(named_like(revision, "id"), str(next(self._ids)))


def _empty_copy(element: Element) -> Element:
    copy = element.makeelement(element.tag)
    copy.attrib.update(element.attrib)
    return copy


def _remove(element: Element) -> None:
    parent = element.getparent()
    assert parent is not None
    parent.remove(element)
