"""The type of every exported function: its result, then its parameters."""
from __future__ import annotations

import ctypes
from ctypes import POINTER
from typing import Any

STATUS = "pe_status"
HANDLE = ctypes.c_void_p
BYTES = ctypes.c_void_p
TEXT = ctypes.c_char_p
SIZE = ctypes.c_size_t
INT32 = ctypes.c_int32
INT64 = ctypes.c_int64
DOUBLE = ctypes.c_double
NEW = POINTER(HANDLE)
SIZES = POINTER(SIZE)
INT32S = POINTER(INT32)
DOUBLES = POINTER(DOUBLE)
FLAGS = POINTER(ctypes.c_uint8)
PROGRESS = ctypes.CFUNCTYPE(INT32, BYTES, DOUBLE)

SIGNATURES: dict[str, tuple[Any, ...]] = {
    # status.h
    "pe_version": (TEXT,),
    "pe_status_string": (TEXT, STATUS),
    "pe_last_error": (TEXT,),
    # options.h
    "pe_options_create": (STATUS, NEW),
    "pe_options_free": (None, HANDLE),
    "pe_options_set_int": (STATUS, HANDLE, TEXT, INT64),
    "pe_options_set_double": (STATUS, HANDLE, TEXT, DOUBLE),
    "pe_options_set_string": (STATUS, HANDLE, TEXT, TEXT),
    "pe_options_get_int": (STATUS, HANDLE, TEXT, POINTER(INT64)),
    "pe_options_get_double": (STATUS, HANDLE, TEXT, DOUBLES),
    "pe_options_get_string": (STATUS, HANDLE, TEXT, POINTER(TEXT)),
    "pe_options_set_progress": (STATUS, HANDLE, PROGRESS, BYTES),
    # problem.h
    "pe_problem_create": (STATUS, DOUBLES, SIZE, SIZE, INT32, INT32, NEW),
    "pe_problem_free": (None, HANDLE),
    "pe_problem_set_direction": (STATUS, HANDLE, SIZE, INT32),
    "pe_problem_set_range": (STATUS, HANDLE, SIZE, DOUBLE, DOUBLE),
    "pe_problem_set_importance": (STATUS, HANDLE, SIZE, DOUBLE),
    "pe_problem_add_constraint": (STATUS, HANDLE, DOUBLES, SIZE, DOUBLE, DOUBLE),
    "pe_problem_order_weights": (STATUS, HANDLE, SIZES, SIZE),
    "pe_problem_bound_weight": (STATUS, HANDLE, SIZE, DOUBLE, DOUBLE),
    "pe_problem_bound_ratio": (STATUS, HANDLE, SIZE, SIZE, DOUBLE, DOUBLE),
    # partition.h
    "pe_partition_build": (STATUS, HANDLE, HANDLE, NEW),
    "pe_partition_free": (None, HANDLE),
    "pe_partition_rows": (SIZE, HANDLE),
    "pe_partition_criteria": (SIZE, HANDLE),
    "pe_partition_representative": (STATUS, HANDLE, SIZE, SIZES),
    "pe_partition_prior": (STATUS, HANDLE, DOUBLES, SIZE),
    "pe_partition_prior_error": (STATUS, HANDLE, DOUBLES),
    "pe_partition_centroid": (STATUS, HANDLE, SIZE, DOUBLES, SIZE),
    "pe_partition_vertices": (STATUS, HANDLE, SIZE, DOUBLES, SIZE, SIZES),
    "pe_partition_max_regret": (STATUS, HANDLE, SIZE, SIZE, SIZE, DOUBLES),
    # session.h
    "pe_session_create": (STATUS, HANDLE, HANDLE, NEW),
    "pe_session_free": (None, HANDLE),
    "pe_session_options": (STATUS, HANDLE, NEW),
    "pe_session_next_query": (STATUS, HANDLE, SIZES, SIZES),
    "pe_session_answer": (STATUS, HANDLE, SIZE, SIZE, INT32),
    "pe_session_next_slate": (STATUS, HANDLE, SIZE, SIZES, SIZES),
    "pe_session_answer_slate": (STATUS, HANDLE, SIZES, SIZE, INT32),
    "pe_session_undo": (STATUS, HANDLE),
    "pe_session_stop_reason": (INT32, HANDLE),
    "pe_session_answer_count": (SIZE, HANDLE),
    "pe_session_history": (STATUS, HANDLE, SIZE, SIZES, SIZE, SIZES, INT32S),
    "pe_session_set_available": (STATUS, HANDLE, FLAGS, SIZE),
    "pe_session_recommend": (STATUS, HANDLE, SIZES),
    "pe_session_probabilities": (STATUS, HANDLE, DOUBLES, SIZE),
    "pe_session_leaders": (STATUS, HANDLE, SIZES, DOUBLES, SIZE, SIZES),
    "pe_session_ranking": (STATUS, HANDLE, SIZES, DOUBLES, SIZE, SIZES),
    "pe_session_score": (STATUS, HANDLE, DOUBLES, SIZE, SIZE, DOUBLES),
    "pe_session_chance_better": (STATUS, HANDLE, DOUBLES, DOUBLES, SIZE, DOUBLES),
    "pe_session_weights": (STATUS, HANDLE, DOUBLES, DOUBLES, DOUBLES, SIZE),
    "pe_session_value_curve": (STATUS, HANDLE, SIZE, DOUBLES, SIZE, DOUBLES, DOUBLES, DOUBLES),
    "pe_session_interactions": (STATUS, HANDLE, DOUBLES, SIZE),
    "pe_session_expected_regret": (STATUS, HANDLE, DOUBLES),
    "pe_session_answer_fit": (STATUS, HANDLE, DOUBLES, SIZE),
    "pe_session_minimax_regret": (STATUS, HANDLE, DOUBLES),
    "pe_session_max_regret": (STATUS, HANDLE, SIZE, DOUBLES),
    "pe_session_pairwise_regret": (STATUS, HANDLE, SIZE, SIZE, DOUBLES),
    "pe_session_save": (STATUS, HANDLE, BYTES, SIZE, SIZES),
    "pe_session_load": (STATUS, HANDLE, BYTES, SIZE, NEW),
    # analysis.h
    "pe_analysis_create": (STATUS, HANDLE, SIZE, SIZE, HANDLE, NEW),
    "pe_analysis_free": (None, HANDLE),
    "pe_analysis_ranks": (SIZE, HANDLE),
    "pe_analysis_acceptability": (STATUS, HANDLE, SIZE, DOUBLES, DOUBLES, SIZE),
    "pe_analysis_central_weights": (STATUS, HANDLE, SIZE, DOUBLES, SIZE),
    "pe_analysis_pairwise": (STATUS, HANDLE, SIZES, SIZE, DOUBLES, DOUBLES, SIZE),
    "pe_session_contributions": (STATUS, HANDLE, SIZE, SIZE, DOUBLES, SIZE),
    "pe_session_reversal": (STATUS, HANDLE, SIZE, SIZE, DOUBLES, SIZE, DOUBLES),
    # credal.h
    "pe_credal_create": (STATUS, DOUBLES, SIZE, SIZE, HANDLE, NEW),
    "pe_credal_free": (None, HANDLE),
    "pe_credal_size": (STATUS, HANDLE, SIZES, SIZES, SIZES, SIZES),
    "pe_credal_assess": (STATUS, HANDLE, DOUBLES, SIZE, SIZE),
    "pe_credal_add_questions": (STATUS, HANDLE, DOUBLES, SIZE, SIZE),
    "pe_credal_question": (STATUS, HANDLE, SIZE, DOUBLES, SIZE),
    "pe_credal_add_comparisons": (STATUS, HANDLE, SIZE, INT32),
    "pe_credal_add_thresholds": (STATUS, HANDLE, SIZE, DOUBLES, SIZE, INT32),
    "pe_credal_add_random_questions": (STATUS, HANDLE, SIZE, INT64, INT32),
    "pe_credal_wording": (STATUS, DOUBLES, POINTER(TEXT), SIZE, TEXT, SIZE, SIZES),
    "pe_credal_conflict": (STATUS, HANDLE, SIZES, SIZE, SIZES),
    "pe_credal_previsions": (STATUS, HANDLE, DOUBLES, SIZE, DOUBLES, DOUBLES),
    "pe_credal_implies": (STATUS, HANDLE, DOUBLES, SIZE, INT32S),
    "pe_credal_choose": (STATUS, HANDLE, INT32, SIZES, SIZE, SIZES),
    "pe_credal_max_regret": (STATUS, HANDLE, SIZE, DOUBLES),
    "pe_credal_search": (STATUS, HANDLE, HANDLE, NEW),
    "pe_credal_sets_free": (None, HANDLE),
    "pe_credal_sets_count": (SIZE, HANDLE),
    "pe_credal_sets_cut": (INT32, HANDLE),
    "pe_credal_sets_get": (STATUS, HANDLE, SIZE, SIZES, SIZE, SIZES, SIZES),
    "pe_credal_session_create": (STATUS, HANDLE, HANDLE, NEW),
    "pe_credal_session_free": (None, HANDLE),
    "pe_credal_session_next_question": (STATUS, HANDLE, SIZES),
    "pe_credal_session_answer": (STATUS, HANDLE, SIZE, INT32),
    "pe_credal_session_assess": (STATUS, HANDLE, DOUBLES, SIZE),
    "pe_credal_session_undo": (STATUS, HANDLE),
    "pe_credal_session_stop_reason": (INT32, HANDLE),
    "pe_credal_session_answer_count": (SIZE, HANDLE),
    "pe_credal_session_history": (STATUS, HANDLE, SIZE, SIZES, INT32S),
    "pe_credal_session_result": (STATUS, HANDLE, NEW),
    "pe_credal_session_save": (STATUS, HANDLE, BYTES, SIZE, SIZES),
    "pe_credal_session_load": (STATUS, HANDLE, BYTES, SIZE, NEW),
}
