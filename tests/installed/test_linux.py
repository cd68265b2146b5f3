import json
import shutil
import subprocess
from functools import partial

import pytest

from installed import upgrading
from installed.upgrading import QUESTION
from support.debian_root import DebianRoot
from support.downloads import SMALLER_MODELS
from support.releases import FIRST_RELEASE, released_installer

pytestmark = pytest.mark.timeout(1800)
STAFF = {"user": "1000", "variables": {"HOME": "/home/zoë", "PATH": "/nowhere"}}
PROGRAM = "/usr/bin/hearthside"


@pytest.fixture(scope="module")
def dist(build):
    return build("linux")


@pytest.fixture(scope="module")
def portable(dist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("portable") / "Meine Programme, 程序"
    folder.mkdir()
    subprocess.run(["tar", "-xf", dist("*-{version}-linux-*.tar.xz"), "-C", folder], check=True)
    yield folder / "hearthside/hearthside"
    shutil.rmtree(folder)


@pytest.fixture(scope="module", params=["bookworm", "trixie"])
def debian(request, dist, model_id, tmp_path_factory):
    root = DebianRoot(tmp_path_factory.mktemp("debian"), request.param)
    models = (f"hearthside-model-{each}_{{version}}_*.deb" for each in (model_id, *SMALLER_MODELS))
    patterns = ("hearthside_{version}_*.deb", *models)
    root.install(*(root.put(dist(pattern), "tmp") for pattern in patterns))
    root.run("install", "-d", "-o", STAFF["user"], STAFF["variables"]["HOME"])
    yield root
    shutil.rmtree(root.folder)


def answer(*command, home):
    variables = {"HEARTHSIDE_HOME": str(home), "PYTHONHOME": "/nowhere", "PYTHONPATH": "/nowhere"}
    return json.loads(subprocess.check_output([*command, "--json"], env=variables))


def test_each_is_under_250_mb(dist):
    for pattern in ("hearthside_{version}_*.deb", "*-{version}-linux-*.tar.xz"):
        assert dist(pattern).stat().st_size < 250e6


def test_the_archive_works_anywhere_with_nothing_on_path(portable, smollm2_135m, tmp_path):
    report = answer(portable, "doctor", "--self-test", "--model", smollm2_135m.path, home=tmp_path)
    assert "scan" in report["self_test"]


def test_it_answers_on_a_processor_with_no_avx(portable, smollm2_135m, tmp_path):
    old = [shutil.which("qemu-x86_64"), "-cpu", "Nehalem", portable]
    assert "AVX" not in answer(*old, "doctor", home=tmp_path)["cpu"]["features"]
    assert "Paris" in answer(*old, *QUESTION, "--model", smollm2_135m.path, home=tmp_path)["text"]


def test_the_offline_edition_passes_in_a_bare_system(debian, model_id):
    for program in ("python3", "cc"):
        assert not (debian.folder / "usr/bin" / program).is_symlink()
    report = debian.json(PROGRAM, "doctor", "--self-test", **STAFF)
    assert report["models"] == [model_id] and {"meaning", "speech", "sheet"} <= set(
        report["self_test"]
    )


def test_the_machines_policy_is_followed(debian):
    policy = debian.folder / "etc/hearthside/policy.toml"
    policy.parent.mkdir()
    policy.write_text("allowed_models = []")
    assert "None of the models" in debian.run(PROGRAM, *QUESTION, status=3, **STAFF)
    policy.chmod(0o600)
    assert "cannot be read" in debian.run(PROGRAM, *QUESTION, status=3, **STAFF)
    policy.unlink()


def test_the_window_opens_on_x11_and_vulkan_gives_the_processors_answer(debian, smollm2_135m):
    debian.install("xvfb", "xauth", "mesa-vulkan-drivers", "desktop-file-utils")
    debian.run("desktop-file-validate", "/usr/share/applications/hearthside.desktop")
    model = ["--model", debian.put(smollm2_135m.path, "srv")]
    report = debian.json("xvfb-run", PROGRAM, "doctor", "--self-test", *model)
    assert report["self_test"]["window"] == "on xcb"
    # Unasked, llama.cpp passes over Mesa's software device.
    assert "processor" in report["self_test"]["model"]
    software = {"GGML_VK_VISIBLE_DEVICES": "0"}
    on_gpu = debian.json(PROGRAM, *QUESTION, *model, variables=software)
    assert "Paris" in on_gpu["text"]
    if on_gpu["stats"]["device"] != "gpu":
        # Later versions of Mesa are wrong on some batches, which the trial has to notice.
        log = debian.folder / "root/.local/share/Hearthside/logs/hearthside.log"
        assert "trial on the gpu: nonsense" in log.read_text()
    for driver in debian.folder.glob("usr/lib/*/libvulkan_lvp.so"):
        driver.write_bytes(driver.read_bytes()[:100_000])
    assert debian.json(PROGRAM, *QUESTION, *model, variables=software)["stats"]["device"] == "cpu"


def test_removing_it_leaves_no_program_files_and_keeps_the_chats(debian):
    debian.json(PROGRAM, *QUESTION, **STAFF)
    debian.run("apt-get", "--yes", "purge", "hearthside")
    assert not (debian.folder / "opt/hearthside").exists()
    assert list(debian.folder.glob("home/*/.local/share/Hearthside/hearthside.sqlite"))


def test_an_upgrade_from_the_first_release_keeps_everything(dist, smollm2_360m, tmp_path_factory):
    debian = DebianRoot(tmp_path_factory.mktemp("upgrade"), "bookworm")
    hearthside = partial(debian.json, PROGRAM, **STAFF)
    debian.run("install", "-d", "-o", STAFF["user"], STAFF["variables"]["HOME"])
    debian.install(
        debian.put(released_installer(FIRST_RELEASE, "linux", "hearthside_*.deb"), "tmp")
    )
    lease = upgrading.write_lease(tmp_path_factory.mktemp("lease"))
    kept = upgrading.use_it(
        hearthside, debian.put(smollm2_360m.path, "srv"), debian.put(lease, "srv")
    )
    debian.install(debian.put(dist("hearthside_{version}_*.deb"), "tmp"))
    upgrading.check_that_all_is_kept(hearthside, *kept)
    shutil.rmtree(debian.folder)
