import pytest

from hearthside.documents.reader import DocumentReader


@pytest.fixture(scope="module")
def reader():
    with DocumentReader() as reader:
        yield reader


@pytest.fixture
def places(reader):
    """A document's text, by place."""
    return lambda *file: {part.place: part.text for part in reader.read(*file).parts}
