import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.common.errors import PolicyError
from hearthside.config.policy import Policy, load_policy, read_policy


@pytest.fixture
def machine_file(tmp_path, monkeypatch):
    file = tmp_path / "machine.toml"
    monkeypatch.setattr("hearthside.config.policy.machine_policy_file", lambda: file)
    return file


def is_closed(policy):
    runs_nothing = not (policy.allows("smollm2-360m") or policy.allows(None))
    fetches_nothing = not (policy.downloads or policy.updates)
    return runs_nothing and fetches_nothing and policy.keep_chats_days is None


def test_with_no_file_nothing_is_forbidden(machine_file):
    assert load_policy() == Policy()


def test_a_user_cannot_swap_the_machines_policy_for_another(machine_file, policy):
    policy("downloads = true")
    assert load_policy().downloads
    machine_file.write_text("downloads = false")
    assert not load_policy().downloads


def test_a_trial_erases_chats_only_in_a_home_that_was_named_for_it(
    machine_file, policy, monkeypatch
):
    policy("keep_chats_days = 1")
    assert load_policy().keep_chats_days == 1
    monkeypatch.delenv("HEARTHSIDE_HOME")
    assert load_policy().keep_chats_days is None
    machine_file.write_text("keep_chats_days = 2")
    assert load_policy().keep_chats_days == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_is_read_as_notepad_and_powershell_save_it(machine_file, encoding):
    machine_file.write_bytes('instructions = "Grüße"\r\nkeep_chats_days = 30\r\n'.encode(encoding))
    assert load_policy() == Policy(machine_file, instructions="Grüße", keep_chats_days=30)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("downloads = no", "not valid TOML"),
        ("download = false", "“download” is not a setting"),
        ('downloads = "false"', "downloads must be true or false"),
        ("keep_chats_days = 0", "keep_chats_days must be"),
        ("keep_chats_days = true", "keep_chats_days must be"),
        ('allowed_models = "smollm2-360m"', "allowed_models must be a list"),
        ('mirror = "file:///models"', "mirror must be an http"),
        ('mirror = "http://host:port"', "mirror must be an http"),
        ("updates = true", "updates must be"),
        ("shared_models = 'models'", "shared_models must be a folder's whole path"),
        ('keep_chats_days = 1\nfault = ""', "“fault” is not a setting"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_file_fails_closed_and_names_its_fault(machine_file, text, named):
    machine_file.write_text(text, "utf-8")
    policy = load_policy()
    assert is_closed(policy)
    with pytest.raises(PolicyError, match=named) as refusal:
        policy.require_model("smollm2-360m", "SmolLM2")
    assert str(machine_file) in refusal.value.remedy


def test_a_file_that_cannot_be_read_fails_closed(machine_file):
    machine_file.mkdir()
    assert is_closed(load_policy())
    machine_file.rmdir()
    machine_file.symlink_to("gone")
    assert is_closed(load_policy())


@given(at=st.integers(0, 70), cut=st.integers(0, 5), noise=st.binary(max_size=5))
def test_a_damaged_file_is_followed_to_the_letter_or_not_at_all(tmp_path, at, cut, noise):
    whole = b'downloads = false\nallowed_models = ["a", "b"]\nmirror = "http://hub:8"\n'
    damaged = whole[:at] + noise + whole[at + cut :]
    (tmp_path / "policy.toml").write_bytes(damaged)
    policy = read_policy(tmp_path / "policy.toml")
    if policy.fault:
        assert is_closed(policy)
    else:
        for key, value in tomllib.loads(damaged.decode("utf-8-sig")).items():
            assert getattr(policy, key) == (tuple(value) if isinstance(value, list) else value)
