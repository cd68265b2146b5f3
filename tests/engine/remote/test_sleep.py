"""Time asleep counts toward no time-out and no measured speed of an office server."""

import time

import pytest

from hearthside.chat.events import DecodeProgress
from hearthside.common import clock
from hearthside.runtime import office_server
from support.driving import begin, finish, turns
from support.office import events


class Laptop:
    """A clock whose time awake passes only when the test says so."""

    def __init__(self):
        self.awake_s, self.asleep_s = time.perf_counter(), 0.0

    def read(self):
        return self.awake_s, self.asleep_s

    def sleep(self):
        self.asleep_s += 3600


@pytest.fixture
def laptop(monkeypatch):
    monkeypatch.setattr(clock, "_clock", laptop := Laptop())
    monkeypatch.setattr("hearthside.engine.remote.client._SILENCE_S", 0.05)
    return laptop


@pytest.fixture
def client(laptop, connect, office):
    return connect(office.address)


def stall_halfway(client, chat, office, *then):
    office.stalls = True
    office.answers += [events("Half of ", finish=None), *then]
    job = client.send(chat, "Go")
    client.wait_for(DecodeProgress, job)
    assert office.stalled.wait(30)
    office.stalls = False
    return job


def test_sleep_does_not_use_up_the_time_out(client, chat, office, laptop):
    job = stall_halfway(client, chat, office)
    laptop.sleep()
    # By the system's clock, the time-out passes many times over.
    assert not office.hung_up.wait(1.2)
    job.cancel()
    assert client.end_of(job).message.finish == "cancelled"


def test_a_silent_server_is_still_given_up_on(client, chat, office, laptop):
    job = stall_halfway(client, chat, office)
    while not office.hung_up.wait(0.05):
        laptop.awake_s += 1
    assert "broke off" in str(client.end_of(job).error) and len(office.bodies) == 1


def lose_the_connection_asleep(office, laptop):
    laptop.sleep()
    while not office.hung_up.wait(0.05):
        laptop.awake_s += 0.01


def test_a_reply_goes_on_after_a_sleep_that_ended_its_connection(client, chat, office, laptop):
    job = stall_halfway(client, chat, office, events("Ha", "lf of i", "t."))
    lose_the_connection_asleep(office, laptop)
    reply = client.end_of(job).message
    assert (reply.text, reply.finish) == ("Half of it.", "stop")


@pytest.mark.parametrize("again", [("Something ", "else."), ("Half ",)])
def test_a_different_reply_after_a_sleep_is_not_spliced_on(client, chat, office, laptop, again):
    job = stall_halfway(client, chat, office, events(*again))
    lose_the_connection_asleep(office, laptop)
    ending = client.end_of(job)
    assert "broke off" in str(ending.error) and ending.message.text == "Half of "


def test_a_reply_with_a_sleep_in_it_leaves_the_stored_speed_alone(client, office, laptop):
    office.answers += [events(*(f"{number} " for number in range(40)))] * 2
    engine = office_server.connect(client.options.model, None)
    guessed = engine.costs.profile
    slept_through = begin(engine, turns("word " * 200))
    laptop.sleep()
    finish(engine, slept_through)
    assert engine.costs.profile == guessed
    finish(engine, begin(engine, turns("word " * 200)))
    assert engine.costs.profile != guessed
