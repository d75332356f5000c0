"""Split a Piper voice's ONNX file into its text encoder, its flow and its vocoder.

The last two are most of the work, and can be run on a stretch of a sentence at a time.

The file is a protocol buffer, and is cut as one. The `onnx` package would do it, but takes a second to import.
"""

from collections.abc import Iterator

# Field numbers, from onnx.proto.
MODEL_GRAPH = 7
GRAPH_NODE, GRAPH_WEIGHTS, GRAPH_INPUT, GRAPH_OUTPUT = 1, 5, 11, 12
NODE_INPUT, NODE_OUTPUT, NODE_ATTRIBUTE, ATTRIBUTE_GRAPH = 1, 2, 5, 6
WEIGHTS_NAME, VALUE_NAME, VALUE_TYPE = 8, 1, 2
FLOAT_TENSOR = b"\x0a\x02\x08\x01"
VARINT, SIZED, FIXED_BYTES = 0, 2, {1: 8, 5: 4}

FIRST_FLOW_WEIGHTS, FIRST_VOCODER_WEIGHTS = b"flow.flows.6.pre.weight", b"dec.conv_pre.weight"

Message = bytes | memoryview


def split(model: bytes) -> list[bytes]:
    """Three models: phonemes to a prior; that and a mask to a score; that to sound.

    Where the voice has several speakers, each also takes a speaker's number, last.
    """
    (graph,) = _values(model, MODEL_GRAPH)
    rest = [whole for number, _, whole in _fields(model) if number != MODEL_GRAPH]
    nodes = [(node, _needs(node), _names(node, NODE_OUTPUT)) for node in _values(graph, GRAPH_NODE)]
    made_from = {name: needs for _, needs, makes in nodes for name in makes}
    (half_of_prior,) = (needs[0] for _, needs, _ in nodes if FIRST_FLOW_WEIGHTS in needs)
    (masked,) = (needs[0] for _, needs, _ in nodes if FIRST_VOCODER_WEIGHTS in needs)
    prior, mask, score = map(_tensor, (made_from[half_of_prior][0], made_from[masked][1], masked))

    def stage(inputs: list[Message], output: Message) -> bytes:
        given = {name for each in inputs for name in _names(each, VALUE_NAME)}
        needed, kept = set(_names(output, VALUE_NAME)), []
        for node, needs, makes in reversed(nodes):  # they are stored in the order that they run
            if any(name in needed and name not in given for name in makes):
                needed.update(needs)
                kept.append((GRAPH_NODE, node))
        kept.reverse()
        for number, values, name in (
            (GRAPH_WEIGHTS, _values(graph, GRAPH_WEIGHTS), WEIGHTS_NAME),
            (GRAPH_INPUT, inputs, VALUE_NAME),
        ):
            kept += [(number, each) for each in values if needed.intersection(_names(each, name))]
        fields = [piece for number, value in (*kept, (GRAPH_OUTPUT, output)) for piece in _field(number, value)]
        return b"".join([*rest, *_field(MODEL_GRAPH, *fields)])

    inputs, sound = _values(graph, GRAPH_INPUT), _values(graph, GRAPH_OUTPUT)[0]
    return [stage(inputs, prior), stage([prior, mask, *inputs], score), stage([score, *inputs], sound)]


def _tensor(name: bytes) -> bytes:
    return b"".join([*_field(VALUE_NAME, name), *_field(VALUE_TYPE, FLOAT_TENSOR)])


def _needs(node: Message) -> list[bytes]:
    branches = (graph for each in _values(node, NODE_ATTRIBUTE) for graph in _values(each, ATTRIBUTE_GRAPH))
    within = (name for graph in branches for inner in _values(graph, GRAPH_NODE) for name in _needs(inner))
    return [*_names(node, NODE_INPUT), *within]


def _names(message: Message, number: int) -> list[bytes]:
    return [bytes(value) for value in _values(message, number)]


def _values(message: Message, number: int) -> list[Message]:
    return [value for each, value, _ in _fields(message) if each == number]


def _fields(message: Message) -> Iterator[tuple[int, Message, Message]]:
    """Each field's number, its value, and the whole of it as stored."""
    view, end = memoryview(message), 0
    while (start := end) < len(view):
        tag, at = _varint(view, start)
        number, kind = divmod(tag, 8)
        if kind == SIZED:
            size, at = _varint(view, at)
            end = at + size
        else:
            end = _varint(view, at)[1] if kind == VARINT else at + FIXED_BYTES[kind]
        yield number, view[at:end], view[start:end]


def _varint(view: memoryview, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    number = shift = 0
    while view[at] > 127:
        number, shift, at = number | (view[at] & 127) << shift, shift + 7, at + 1
    return number | view[at] << shift, at + 1


def _field(number: int, *value: Message) -> list[Message]:
    """In pieces, so that the weights are copied only once."""
    size, head = sum(map(len, value)), [8 * number + SIZED]
    while size > 127:
        head.append(size & 127 | 128)
        size >>= 7
    return [bytes([*head, size]), *value]
