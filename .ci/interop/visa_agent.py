"""An A2A agent on the official Python SDK, which the product knows only by URL. Its answers are made up."""

import asyncio
import sys

import uvicorn
from a2a.helpers import new_task_from_user_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, AgentInterface, AgentSkill
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

PORT = int(sys.argv[1])
seen = {"waiting": 0, "canceled": 0}


class Visa(AgentExecutor):
    async def execute(self, context, event_queue):
        updater = TaskUpdater(event_queue, context.task_id, context.context_id)
        said = context.get_user_input()
        if context.current_task:
            await updater.add_artifact([new_text_part(f"With a passport from {said} you need no visa.")])
            return await updater.complete()
        await event_queue.enqueue_event(new_task_from_user_message(context.message))
        if "slowly" in said:
            await updater.start_work()
            seen["waiting"] += 1
            await asyncio.sleep(120)
        await updater.requires_input(updater.new_agent_message([new_text_part("Which passport do you hold?")]))

    async def cancel(self, context, event_queue):
        seen["canceled"] += 1
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


card = AgentCard(
    name="Visa desk",
    description="Entry rules",
    version="1",
    supported_interfaces=[AgentInterface(url=f"http://127.0.0.1:{PORT}/", protocol_binding="JSONRPC", protocol_version="1.0")],
    capabilities=AgentCapabilities(streaming=True),
    default_input_modes=["text/plain"],
    default_output_modes=["text/plain"],
    skills=[AgentSkill(id="rules", name="Entry rules", description="Says whether a trip needs a visa.", tags=["visa", "签证"])],
)
handler = DefaultRequestHandler(agent_executor=Visa(), task_store=InMemoryTaskStore(), agent_card=card)
routes = [*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/"), Route("/seen", lambda _: JSONResponse(seen))]
uvicorn.run(Starlette(routes=routes), host="127.0.0.1", port=PORT, log_level="warning")
