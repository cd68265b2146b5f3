"""Turns a repository on the hub into a choice between its files, with one recommended."""

from dataclasses import dataclass

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.features.models.estimates import ModelEstimate, ModelEstimator
from hearthside.features.models.manager import ModelManager
from hearthside.model_library import quantizations
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.progress import ProgressTracker


@dataclass(frozen=True)
class Choice:
    model: CatalogModel
    # Such as "Q4_K_M"; the model's name if it has none.
    label: str
    estimate: ModelEstimate


@dataclass(frozen=True)
class Offer:
    # Smallest first.
    choices: list[Choice]
    advised: Choice
    # The one that the user's link or name means, or else the advised one.
    wanted: Choice


def look_up(
    manager: ModelManager,
    estimator: ModelEstimator,
    text: str,
    tracker: ProgressTracker | None = None,
) -> Offer:
    """Lists a repository's files with an estimate for each, and picks the one to recommend.

    `tracker` is told of any wait for the hub, and can cancel the look-up.
    """
    # Imported on the thread that asks: huggingface-hub takes a third of a second to load.
    from hearthside.model_library import hub

    policy = manager.policy
    reference = hub.parse_reference(text, policy.mirror)
    if reference is None:
        raise ModelError(
            tr("“{text}” is not a model's name or link on Hugging Face.", text=text.strip()[:80]),
            tr("Give a name such as unsloth/Qwen3.5-4B-GGUF, or the address of the model's page."),
        )
    policy.require_model(None, reference.repository)
    policy.require_downloads()
    models = hub.models_in(reference, policy.mirror, tracker)
    named = hub.named_by(reference, models)
    header = hub.remote_header(named or models[0], policy.mirror, tracker)
    if header and not header.can_chat:
        raise ModelError(
            tr("{repository} is not a chat model.", repository=reference.repository),
            tr("Choose a model with “instruct” or “chat” in its name."),
        )
    labels = [quantizations.label_in(model.files[0].name) for model in models]
    choices = [
        Choice(
            model,
            label if labels.count(label) == 1 and label else model.name,
            estimator.of_listed(model, header),
        )
        for model, label in zip(models, labels, strict=True)
    ]
    on_gpu = manager.computer().gpu_bytes > 0
    ranked = [choices[at] for at in quantizations.by_preference(labels, on_gpu)]
    advised = next((each for each in ranked if each.estimate.fit != "too large"), choices[0])
    return Offer(choices, advised, choices[models.index(named)] if named else advised)
