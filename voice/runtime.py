"""How the models are run, so that they do not fight for the cores."""

import os
from pathlib import Path

import onnxruntime


def model_threads() -> int:
    """For Whisper, and for Piper. They take turns, so each may have every core."""
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 4)


def onnx_session(model: Path | bytes, threads: int = 1, *, any_length: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # or the longest sentence's memory is held for ever
    options.enable_mem_pattern = not any_length  # or a plan is kept for every length
    options.log_severity_level = 3
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # a second copy of the weights, which it keeps only for a change of provider
    return session
