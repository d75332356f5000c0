"""Settings for which models Trivet may use. They decide what leaves the house, so they are the owner's."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from mcp_server.core.replies import Step
from mcp_server.core.settings import Setting
from mcp_server.core.store import Database
from mcp_server.core.ui.sections import Section
from mcp_server.llm import SUGGESTED_BEDROCK_MODEL, AgentCore, AwsAccess, Bedrock, Config, OpenAi
from mcp_server.network.web import WebAddress


def _one_word(text: str) -> str:
    if not (text.isascii() and text.isprintable()) or " " in text:
        raise ValueError("it should be one word, in plain letters, digits and signs")
    return text


Word = Annotated[str, AfterValidator(_one_word)]


def _word(name: str, description: str, *, secret: bool = False) -> Setting[str]:
    return Setting(name, "", Word, description, owner_only=True, secret=secret)


def _seconds(name: str, default: float, description: str) -> Setting[float]:
    return Setting(name, default, Annotated[float, Field(gt=0, le=600)], description, owner_only=True)


BEDROCK_MODEL = _word("bedrock_model", f"Switches Bedrock on, with a model such as {SUGGESTED_BEDROCK_MODEL}.")
BEDROCK_API_KEY = _word("bedrock_api_key", "A Bedrock API key, in place of AWS keys.", secret=True)
REGION = _word("aws_region", "The AWS region. Empty: boto3's own.")
PROFILE = _word("aws_profile", "A profile in boto3's files. Empty: boto3's own choice.")
KEY_ID = _word("aws_access_key_id", "An AWS access key. Empty: boto3's own credentials.", secret=True)
SECRET_KEY = _word("aws_secret_access_key", "That key's secret.", secret=True)
OPENAI_URL = Setting(
    "openai_url",
    "",
    Annotated[WebAddress, AfterValidator(_one_word)],
    "An OpenAI-compatible server, up to and including /v1. It is the second choice, and needs openai_model.",
    owner_only=True,
)
OPENAI_MODEL = _word("openai_model", "The model to ask that server for.")
OPENAI_API_KEY = _word("openai_api_key", "That server's key, if it wants one.", secret=True)
FIRST_TOKEN = _seconds("model_first_token_seconds", Config.first_token_seconds, "How long a model may take to begin.")
TURN = _seconds("model_turn_seconds", Config.turn_seconds, "How long a model may take over a whole turn.")
PROBE = _seconds("model_probe_seconds", Config.probe_seconds, "How soon a model that failed is first probed.")
DAILY_CALLS = Setting(
    "model_daily_calls", 200, Annotated[int, Field(ge=0)], "The most calls to a model in a day.", owner_only=True
)
MEMORY_ID = _word("agentcore_memory_id", "Switches AgentCore Memory on: it is sent the turns that the model answers.")
MEMORY_NAMESPACE = Setting(
    "agentcore_namespace",
    "/users/household/preferences",
    Word,
    "The namespace in which that memory keeps the preferences of the actor `household`.",
    owner_only=True,
)
POLLY_VOICE = _word("polly_voice", "Switches Polly on, with a neural voice such as Joanna. Empty: Piper speaks.")

SETTINGS: tuple[Setting[Any], ...] = (
    *(BEDROCK_MODEL, BEDROCK_API_KEY, REGION, PROFILE, KEY_ID, SECRET_KEY),
    *(OPENAI_URL, OPENAI_MODEL, OPENAI_API_KEY),
    *(FIRST_TOKEN, TURN, PROBE, DAILY_CALLS),
    *(MEMORY_ID, MEMORY_NAMESPACE, POLLY_VOICE),
)


def aws_access(db: Database) -> AwsAccess:
    return AwsAccess(REGION.get(db), PROFILE.get(db), KEY_ID.get(db), SECRET_KEY.get(db))


def memory_of(db: Database) -> AgentCore | None:
    return AgentCore(id_, MEMORY_NAMESPACE.get(db), aws_access(db)) if (id_ := MEMORY_ID.get(db)) else None


def config_of(db: Database) -> Config:
    engines: list[Bedrock | OpenAi] = []
    if model := BEDROCK_MODEL.get(db):
        engines.append(Bedrock(model, aws_access(db), BEDROCK_API_KEY.get(db)))
    if (address := OPENAI_URL.get(db)) and (model := OPENAI_MODEL.get(db)):
        engines.append(OpenAi(model, address, OPENAI_API_KEY.get(db)))
    return Config(tuple(engines), FIRST_TOKEN.get(db), TURN.get(db), PROBE.get(db)) if engines else Config()


SECTIONS = (
    Section(
        "Bedrock",
        "An optional language model, from AWS.",
        (
            *(BEDROCK_MODEL, REGION, BEDROCK_API_KEY, KEY_ID, SECRET_KEY, PROFILE),
            *(POLLY_VOICE, MEMORY_ID, MEMORY_NAMESPACE),
        ),
        test=Step("check_model", {"engine": "bedrock"}),
        icon="cloud",
        order=70,
    ),
    Section(
        "Own model",
        "A server such as Ollama, and limits for any model.",
        (OPENAI_URL, OPENAI_MODEL, OPENAI_API_KEY, DAILY_CALLS, FIRST_TOKEN, TURN, PROBE),
        test=Step("check_model", {"engine": "openai"}),
        icon="trivet",
        order=70,
    ),
)
