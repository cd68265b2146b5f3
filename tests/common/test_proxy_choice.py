"""Which proxy a request takes: PAC scripts on loopback, and each system's settings."""

import os

import pytest

from common.office_proxy import OfficeProxy
from hearthside.common.errors import DownloadError
from hearthside.common.proxy import macos, routes, windows
from hearthside.common.proxy.proxies import ScriptError
from hearthside.model_library.hub_requests import read_start

pytestmark = pytest.mark.usefixtures("closed_network")


@pytest.fixture(autouse=True)
def fresh_routes():
    routes.forget()
    yield
    routes.forget()


@pytest.fixture
def pac(hub, monkeypatch):
    """Call it with the body of a PAC script's function. Returns the script's address."""
    hub.files["/maker/a/file"] = b"0123"

    def serve(body):
        script = f"// Büro\nfunction FindProxyForURL(url, host) {{ {body} }}"
        hub.files["/it/proxy.pac"] = script.encode("cp1252")
        monkeypatch.setenv("auto_proxy", f"{hub.address}/it/proxy.pac")
        return f"{hub.address}/it/proxy.pac"

    return serve


@pytest.fixture
def system_says(tmp_path, monkeypatch):
    """Call it with the name of a system's command, and what that prints."""

    def install(command, text):
        (tmp_path / command).write_text(f"#!/bin/sh\ncat <<'END'\n{text}\nEND\n")
        (tmp_path / command).chmod(0o700)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
        monkeypatch.delenv("auto_proxy", raising=False)
        return str(tmp_path / command)

    return install


def at(host, server):
    return f"{server.address.replace('127.0.0.1', host)}/maker/a/file"


def test_a_script_chooses_for_each_address_redirects_included(pac, proxy, hub, secure_hub):
    second = OfficeProxy()
    pac(f"""if (dnsDomainIs(host, "intranet.test")) return "DIRECT";
        if (shExpMatch(url, "https://files.*")) return "PROXY {second.name}";
        return "PROXY {proxy.name}";""")
    hub.redirects["/maker/a/moved"] = at("hub.test", secure_hub).replace("/file", "/on")
    secure_hub.redirects["/maker/a/on"] = at("files.test", secure_hub)
    try:
        assert read_start(at("intranet.test", hub).replace("/file", "/moved"), 4) == b"0123"
    finally:
        second.stop()
    assert (proxy.hosts, second.hosts) == (["hub.test"], ["files.test"])


def test_the_next_choice_is_tried_when_a_proxy_is_down(pac, proxy, nobody, hub):
    pac(f'return "SOCKS5 {nobody}; PROXY {nobody}; PROXY {proxy.name}; DIRECT";')
    assert read_start(at("hub.test", hub), 4) == b"0123" and proxy.hosts == ["hub.test"]
    pac(f'return "PROXY {nobody};DIRECT";')
    assert read_start(at("intranet.test", hub), 4) == b"0123"


def test_a_proxy_that_speaks_tls_carries_tls(pac, tls, secure_hub):
    proxy = OfficeProxy(tls)
    pac(f'return "HTTPS {proxy.name}";')
    try:
        assert read_start(at("hub.test", secure_hub), 4) == b"0123"
    finally:
        proxy.stop()


def test_a_script_sees_no_secret_of_an_address(pac, proxy, secure_hub):
    pac(f'return /file|signature/.test(url) ? "DIRECT" : "PROXY {proxy.name}";')
    assert read_start(f"{at('hub.test', secure_hub)}?signature=1", 4) == b"0123"


def test_a_choice_is_kept_until_a_connection_fails(pac, hub):
    office, home = OfficeProxy(), OfficeProxy()
    pac(f'return "PROXY {office.name}";')
    for _ in range(3):
        read_start(at("hub.test", hub), 4)
    assert [path for path, _ in hub.requests].count("/it/proxy.pac") == 1
    office.stop()
    pac(f'return "PROXY {home.name}";')
    with pytest.raises(DownloadError, match=office.name):
        read_start(at("hub.test", hub), 4)
    assert read_start(at("hub.test", hub), 4) == b"0123"
    home.stop()


@pytest.mark.parametrize(
    "body", ["}{", "throw 1;", "return 7;", 'return "PROXY :x";', "while (true) {}", None]
)
def test_a_script_that_cannot_be_used_is_named_if_there_is_no_other_way(
    pac, hub, monkeypatch, body
):
    address = pac(body)
    if body is None:
        del hub.files["/it/proxy.pac"]
    elif "while" in body:
        monkeypatch.setattr("hearthside.common.proxy.pac._TIME_LIMIT_S", 0.5)
    assert read_start(at("intranet.test", hub), 4) == b"0123"
    with pytest.raises(DownloadError, match=f"proxy script {address} .*offline edition"):
        read_start(at("hub.test", hub), 4)


def test_a_socks_proxy_is_named_and_not_gone_around(pac, nobody, hub):
    pac(f'return "SOCKS {nobody}";')
    with pytest.raises(DownloadError, match=f"proxy {nobody}: .*SOCKS.*offline edition"):
        read_start(at("intranet.test", hub), 4)


def test_variables_and_this_computer_come_before_the_script(pac, proxy, nobody, hub, monkeypatch):
    pac(f'return "PROXY {nobody}";')
    monkeypatch.setenv("no_proxy", "intranet.test")
    read_start(at("127.0.0.1", hub), 4)
    read_start(at("intranet.test", hub), 4)
    monkeypatch.setenv("http_proxy", proxy.name)
    read_start(at("hub.test", hub), 4)
    assert [path for path, _ in hub.requests] == ["/maker/a/file"] * 3


def gnome(mode, script="", host="", port=0):
    return f"""org.gnome.system.proxy autoconfig-url '{script}'
org.gnome.system.proxy ignore-hosts ['localhost', '10.0.0.0/8', '*.intranet.test', '::1']
org.gnome.system.proxy mode '{mode}'
org.gnome.system.proxy use-same-proxy true
org.gnome.system.proxy.http host '{host}'
org.gnome.system.proxy.http port {port}
org.gnome.system.proxy.https host ''
org.gnome.system.proxy.https port 0"""


@pytest.mark.parametrize("mode", ["auto", "manual", "none"])
def test_gnomes_settings_are_followed(pac, proxy, hub, system_says, monkeypatch, mode):
    script = pac(f'return host == "hub.test" ? "PROXY {proxy.name}" : "DIRECT";')
    system_says("gsettings", gnome(mode, script, "127.0.0.1", proxy.server_port))
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
    assert read_start(at("intranet.test", hub), 4) == b"0123"
    for host in ("10.1.2.3", "hub.test"):
        if mode == "none" or host != "hub.test":
            with pytest.raises(DownloadError, match="Name or service not known"):
                read_start(at(host, hub), 4)
        else:
            assert read_start(at(host, hub), 4) == b"0123"
    assert proxy.hosts == ([] if mode == "none" else ["hub.test"])


def test_linux_never_searches_for_a_script_and_says_so(hub, system_says, monkeypatch):
    system_says("gsettings", gnome("auto"))
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "GNOME")
    monkeypatch.setattr("hearthside.common.proxy.pac.run", pytest.fail)
    with pytest.raises(DownloadError, match=r"WPAD.*offline edition"):
        read_start(at("hub.test", hub), 4)


@pytest.mark.parametrize("is_enabled", [1, 0])
def test_the_script_that_macos_names_is_followed(
    pac, proxy, hub, system_says, monkeypatch, is_enabled
):
    script = pac(f'return "PROXY {proxy.name}";')
    settings = f"""<dictionary> {{
  ExceptionsList : <array> {{
    0 : *.local
  }}
  ProxyAutoConfigEnable : {is_enabled}
  ProxyAutoConfigURLString : {script}
  __SCOPED__ : <dictionary> {{
    en1 : <dictionary> {{
      ProxyAutoConfigEnable : {1 - is_enabled}
    }}
  }}
}}"""
    monkeypatch.setattr(macos, "_SCUTIL", system_says("scutil", settings))
    monkeypatch.setattr(routes, "_system_choices", macos.choices_for)
    read_start(at("intranet.test", hub), 4)
    assert proxy.hosts == ["intranet.test"] * is_enabled


@pytest.fixture
def winhttp(monkeypatch):
    """Call it with Windows' settings and WinHTTP's answer. Returns the options that it is given."""

    def fake(detects, script_url, answer):
        asked = []

        def proxies_for(url, options):
            flags = (options.flags, options.detect_flags, options.log_on_if_challenged)
            asked.append((*flags, options.script_url))
            if isinstance(answer, int):
                raise OSError(answer, "WinHttpGetProxyForUrl failed")
            return answer

        monkeypatch.setattr(windows, "_user_settings", lambda: (detects, script_url))
        monkeypatch.setattr(windows, "_proxies_for", proxies_for)
        return asked

    return fake


@pytest.mark.parametrize(
    ("detects", "script_url", "options"),
    [
        (True, "", (1, 3, 0, None)),
        (False, "http://it.test/a.pac", (2, 0, 0, "http://it.test/a.pac")),
        (True, "http://it.test/a.pac", (3, 3, 0, "http://it.test/a.pac")),
    ],
)
def test_windows_is_asked_as_its_settings_say(winhttp, detects, script_url, options):
    asked = winhttp(detects, script_url, "a.test:8080; b.test")
    assert list(map(str, windows.choices_for("https://hub.test/"))) == ["a.test:8080", "b.test:80"]
    assert asked == [options]


def test_windows_with_no_script_is_no_problem_but_a_broken_one_is(winhttp):
    asked = winhttp(False, "", "")
    assert windows.choices_for("https://hub.test/") is None and not asked
    winhttp(True, "", 12180)
    assert windows.choices_for("https://hub.test/") is None
    winhttp(True, "", 12166)
    with pytest.raises(ScriptError, match="WPAD"):
        windows.choices_for("https://hub.test/")
