import numpy as np
import pytest

from hearthside.engine.backend import Sampling
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import SIZES, Line, Profile
from hearthside.engine.generation import Request
from hearthside.engine.turns import Reply
from hearthside.runtime.tokens import generated_tokens
from support.driving import GREEDY, finish, turns
from support.probe import ARCHITECTURES, engines, text

# Any batch costs the same, so every guess is worth drafting.
FREE_DRAFTS = Profile(tuple(Line(0.01, 0) for _ in SIZES), (), Line(1, 0), 1, 1, is_tuned=True)


@pytest.mark.parametrize("sampling", [GREEDY, Sampling(0.3, top_k=3, seed=1)])
@pytest.mark.parametrize("drafts", [False, True])
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_the_odds_are_the_softmax_of_the_logits(architecture, drafts, sampling, tmp_path):
    with engines(architecture, tmp_path) as open_engine:
        engine = open_engine(FREE_DRAFTS, drafts=drafts)
        prompt = engine.prompt(turns(text(1, 200)), False, Reply())
        request = Request(prompt, sampling, 120, "chat", CancelFlag(), keeps_odds=True)
        generation = finish(engine, engine.start(request))
        shown, rows = generated_tokens(engine, generation), engine.backend.latest_logits
        assert bool(generation.drafted) == drafts and len(shown) == 120
        for token, logits in zip(shown, rows, strict=True):
            chances = np.exp(logits - logits.max()) / np.exp(logits - logits.max()).sum()
            assert token.chance == pytest.approx(chances[token.id], rel=1e-4)
            best = [at for at in np.argsort(-chances) if at != token.id][:4]
            assert [text for text, _ in token.rivals] == [engine.piece(at).decode() for at in best]
            assert [chance for _, chance in token.rivals] == pytest.approx(chances[best], rel=1e-4)
