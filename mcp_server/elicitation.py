"""A reply's question as a form in the client's own window, for a person whose client can show one."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server.mcpserver import Context
from pydantic import ValidationError

from mcp_server.core import dialogue, wire
from mcp_server.core.callers import Caller
from mcp_server.core.household import Household
from mcp_server.core.readers import Scene
from mcp_server.core.replies import Question, Step, sentences
from mcp_server.core.results import Result
from mcp_server.core.situation import situation

FIRST_WITHOUT_SESSIONS = "2026-07-28"
"""From this version a server sends no requests: it returns the form, and the client calls again with the answer."""
MOST_ROUNDS = 8
DROP = Step("drop_question")
KEY = "question"


def shows_forms(context: Context[Any, Any]) -> bool:
    capabilities = context.client_capabilities
    offered = capabilities.elicitation if capabilities else None
    return offered is not None and (offered.form is not None or offered.url is None)


@dataclass(frozen=True)
class Interview:
    """One tool call, and the questions that follow from it. Left unanswered, a question stays open as any other."""

    household: Household
    caller: Caller
    context: Context[Any, Any]
    call: Callable[[Step], Awaitable[Result]]

    async def hold(self, step: Step) -> Result | types.InputRequiredResult:
        if (self.context.protocol_version or "") >= FIRST_WITHOUT_SESSIONS:
            return await self._one_round(step)
        result = await self.call(step)
        for _ in range(MOST_ROUNDS):
            if not self._has_form(result) or not (following := await self._follow(result, await self._ask(result))):
                break
            result = following
        return result

    async def _one_round(self, step: Step) -> Result | types.InputRequiredResult:
        if state := self.context.request_state:  # the SDK seals it, for this caller and this call alone
            asked = wire.loads(Result, state)
            result = await self._follow(asked, (self.context.input_responses or {}).get(KEY))
            if result is None:
                return asked
        else:
            result = await self.call(step)
        if not self._has_form(result):
            return result
        request = types.ElicitRequest(params=_form(result))
        return types.InputRequiredResult(input_requests={KEY: request}, request_state=wire.dumps(result))

    def _has_form(self, result: Result) -> bool:
        """MCP forbids asking for a credential in a form, so a secret such as the PIN is for Trivet's own screens."""
        if result.question and (blank := result.question.blank):
            arguments = self.household.catalogue.tool(blank.call.tool).input_schema["properties"]
            return not arguments.get(blank.argument, {}).get("writeOnly")
        return result.question is not None

    async def _ask(self, result: Result) -> types.ElicitResult | None:
        form = _form(result)
        try:
            with anyio.fail_after(dialogue.QUESTION_SECONDS):
                answer: types.ElicitResult = await self.context.session.elicit_form(
                    form.message, form.requested_schema, self.context.request_id
                )
                return answer
        except (MCPError, TimeoutError, ValidationError):
            return None

    async def _follow(self, asked: Result, answer: object) -> Result | None:
        """What comes of the answer, or None if it is no answer."""
        question = asked.question
        if question is None or not isinstance(answer, types.ElicitResult) or answer.action == "cancel":
            return None
        if answer.action == "decline":
            step: Step | None = question.on_drop or DROP
        else:
            scene = await self.household.transact(lambda call: situation(call).scene, self.caller)
            step = self._step(question, answer.content or {}, scene)
        if step is None:
            return None
        result = await self.call(step)
        # The client shows only the last result, so that must also tell of what the first call did.
        done = asked.speech.removesuffix(question.prompt).strip() if asked.status == "ok" else ""
        still_true = asked.data if step == DROP and not question.on_drop else {}
        return replace(result, speech=sentences(done, result.speech), data={**still_true, **result.data})

    def _step(self, question: Question, content: dict[str, Any], scene: Scene) -> Step | None:
        typed, choice = content.get("value"), content.get("choice")
        if isinstance(content.get("confirm"), bool):
            choice = "yes" if content["confirm"] else "no"
        if (blank := question.blank) and isinstance(typed, str) and typed.strip():
            reader = self.household.catalogue.readers[blank.reader]
            fits = len(typed.split()) <= reader.max_words
            if not fits or (value := reader.read(typed.strip(), scene)) is None:
                return None
            return blank.filled(value)
        option = question.option(choice) if isinstance(choice, str) else None
        return (option.call or DROP) if option else None


def _form(result: Result) -> types.ElicitRequestFormParams:
    assert result.question
    question, labels = result.question, [option.label for option in result.question.options if not option.unlisted]
    fields: dict[str, Any] = {}
    if labels == ["yes", "no"] and not question.blank:
        fields["confirm"] = {"type": "boolean", "title": "Approve" if question.is_approval else "Yes"}
    elif labels:
        fields["choice"] = {"type": "string", "title": "Choice", "enum": labels}
    if question.blank:
        fields["value"] = {"type": "string", "title": question.prompt, "maxLength": 500}
    schema = {"type": "object", "properties": fields, "required": list(fields) if len(fields) == 1 else []}
    return types.ElicitRequestFormParams(message="\n".join([result.speech, *_details(result)]), requested_schema=schema)


def _details(result: Result) -> list[str]:
    """Everything that a yes would touch, as the approval card shows it."""
    yes = result.question and result.question.option("yes")
    proposal_id = yes.call.arguments.get("proposal_id") if yes and yes.call else None
    proposals = (each for each in result.data.get("proposals", ()) if each["id"] == proposal_id)
    return [f"- {line}" for proposal in proposals for line in proposal["details"]]
