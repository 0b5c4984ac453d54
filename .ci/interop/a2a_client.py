"""The official Python A2A client against the product: a2a_client.py APP_URL VISA_AGENT_URL VERSION"""

import asyncio
import sys

import httpx
from a2a.client import A2ACardResolver, ClientConfig, create_client
from a2a.helpers import get_data_parts, get_message_text, new_text_message
from a2a.types import CancelTaskRequest, GetTaskRequest, Role, SendMessageRequest, SubscribeToTaskRequest, TaskState

APP, VISA, VERSION = sys.argv[1:]


async def main(http):
    card = await A2ACardResolver(http, APP).get_agent_card()
    [interface] = [one for one in card.supported_interfaces if one.protocol_version == VERSION]
    del card.supported_interfaces[:]
    card.supported_interfaces.append(interface)
    streaming = await create_client(card, ClientConfig(httpx_client=http))
    blocking = await create_client(card, ClientConfig(httpx_client=http, streaming=False))

    def send(client, text, task_id=None):
        return client.send_message(SendMessageRequest(message=new_text_message(text, task_id=task_id, role=Role.ROLE_USER)))

    async def ask(client, text, task_id=None):
        first, *_ = [event async for event in send(client, text, task_id)]
        return await client.get_task(GetTaskRequest(id=first.task.id))

    def trains(task):
        assert task.status.state == TaskState.TASK_STATE_COMPLETED, task.status
        return [item for item in get_data_parts(task.artifacts[0].parts)[0]["items"] if item["kind"] == "train"]

    for client in (streaming, blocking):
        assert trains(await ask(client, "Trains from Beijing to Shanghai tomorrow"))
        paused = await ask(client, "北京到上海的高铁")
        assert paused.status.state == TaskState.TASK_STATE_INPUT_REQUIRED, paused.status
        assert "哪天" in get_message_text(paused.status.message)
        resumed = await ask(client, "明天", paused.id)
        assert resumed.id == paused.id and trains(resumed)

    async def seen():
        return (await http.get(f"{VISA}/seen")).json()

    async def rises(name, before):
        while (await seen())[name] == before[name]:
            await asyncio.sleep(0.1)

    # A cancel reaches every stream of the task, and the remote agent that the product is waiting for.
    before = await seen()
    sent = send(streaming, "Check my visa slowly")
    task_id = (await anext(sent)).task.id
    subscribed = streaming.subscribe(SubscribeToTaskRequest(id=task_id))
    assert (await anext(subscribed)).task.status.state == TaskState.TASK_STATE_WORKING
    await rises("waiting", before)
    await asyncio.sleep(1)
    assert (await streaming.cancel_task(CancelTaskRequest(id=task_id))).status.state == TaskState.TASK_STATE_CANCELED
    for stream in (sent, subscribed):
        assert [event.status_update.status.state async for event in stream] == [TaskState.TASK_STATE_CANCELED]
    await rises("canceled", before)


async def run():
    async with httpx.AsyncClient(timeout=60, trust_env=False) as http:
        await asyncio.wait_for(main(http), 120)


asyncio.run(run())
