"""Text to speech by Amazon Polly."""

from contextlib import closing
from xml.sax.saxutils import escape

from mcp_server.llm import aws, failures
from mcp_server.llm.config import AwsAccess

WHO = "Polly"
SAMPLE_RATE = 16_000
SECONDS = 5


def synthesise(access: AwsAccess, voice: str, text: str, rate: float) -> bytes:
    """Mono 16-bit samples. It blocks."""
    with aws.explained(WHO):
        response = aws.client("polly", access, SECONDS).synthesize_speech(
            Engine="neural",
            VoiceId=voice,
            OutputFormat="pcm",
            SampleRate=str(SAMPLE_RATE),
            TextType="ssml",
            Text=f'<speak><prosody rate="{round(100 * min(rate, 2))}%">{escape(text)}</prosody></speak>',
        )
        with closing(response["AudioStream"]) as stream:
            sound: bytes = stream.read()
    if not sound or len(sound) % 2:
        raise failures.cut(WHO)
    return sound
