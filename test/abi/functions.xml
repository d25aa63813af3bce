<abi-corpus version='2.1' soname='libpolyelicit.so.1'>
  <elf-function-symbols>
    <elf-symbol name='pe_analysis_acceptability' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_analysis_central_weights' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_analysis_create' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_analysis_free' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_analysis_pairwise' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_analysis_ranks' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_add_comparisons' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_add_questions' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_add_random_questions' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_add_thresholds' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_assess' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_choose' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_conflict' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_create' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_free' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_implies' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_max_regret' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_previsions' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_question' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_search' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_answer' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_answer_count' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_assess' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_create' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_free' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_history' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_load' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_next_question' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_result' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_save' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_stop_reason' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_session_undo' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_sets_count' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_sets_cut' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_sets_free' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_sets_get' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_size' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_credal_wording' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_last_error' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_create' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_free' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_get_double' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_get_int' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_get_string' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_set_double' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_set_int' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_set_progress' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_options_set_string' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_build' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_centroid' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_criteria' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_free' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_max_regret' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_prior' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_prior_error' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_representative' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_rows' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_partition_vertices' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_add_constraint' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_bound_ratio' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_bound_weight' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_create' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_free' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_order_weights' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_set_direction' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_set_importance' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_problem_set_range' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_answer' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_answer_count' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_answer_fit' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_answer_slate' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_chance_better' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_contributions' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_create' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_expected_regret' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_free' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_history' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_interactions' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_leaders' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_load' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_max_regret' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_minimax_regret' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_next_query' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_next_slate' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_options' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_pairwise_regret' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_probabilities' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_ranking' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_recommend' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_reversal' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_save' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_score' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_set_available' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_stop_reason' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_undo' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_value_curve' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_session_weights' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_status_string' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='pe_version' version='POLYELICIT_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='analysis.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='pe_analysis' type-id='2e5c0f7d' id='952539f6'/>
    <typedef-decl name='pe_options' type-id='e0421dff' id='88b9ae4a'/>
    <typedef-decl name='pe_session' type-id='55a5f9a5' id='b88d4a70'/>
    <typedef-decl name='pe_status' type-id='3ff5601b' id='bf576e3e'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='952539f6' const='yes' id='d48e0546'/>
    <pointer-type-def type-id='d48e0546' size-in-bits='64' id='07928904'/>
    <qualified-type-def type-id='88b9ae4a' const='yes' id='41d2443a'/>
    <pointer-type-def type-id='41d2443a' size-in-bits='64' id='ae012530'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='952539f6' size-in-bits='64' id='a23b7c6d'/>
    <pointer-type-def type-id='a23b7c6d' size-in-bits='64' id='aaa4a3c5'/>
    <pointer-type-def type-id='b88d4a70' size-in-bits='64' id='52ed39d5'/>
    <class-decl name='pe_analysis' is-struct='yes' visibility='default' is-declaration-only='yes' id='2e5c0f7d'/>
    <class-decl name='pe_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='e0421dff'/>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9a5'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='pe_analysis_create' mangled-name='pe_analysis_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_analysis_create@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='b59d7dce' name='samples'/>
      <parameter type-id='b59d7dce' name='ranks'/>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='aaa4a3c5' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_analysis_free' mangled-name='pe_analysis_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_analysis_free@@POLYELICIT_1.0'>
      <parameter type-id='a23b7c6d' name='analysis'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pe_analysis_ranks' mangled-name='pe_analysis_ranks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_analysis_ranks@@POLYELICIT_1.0'>
      <parameter type-id='07928904' name='analysis'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='pe_analysis_acceptability' mangled-name='pe_analysis_acceptability' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_analysis_acceptability@@POLYELICIT_1.0'>
      <parameter type-id='07928904' name='analysis'/>
      <parameter type-id='b59d7dce' name='rank'/>
      <parameter type-id='7408d286' name='shares'/>
      <parameter type-id='7408d286' name='errors'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_analysis_central_weights' mangled-name='pe_analysis_central_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_analysis_central_weights@@POLYELICIT_1.0'>
      <parameter type-id='07928904' name='analysis'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='7408d286' name='out'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='contributions.c' language='LANG_C11'>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9a6'/>
    <function-decl name='pe_session_contributions' mangled-name='pe_session_contributions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_contributions@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='b59d7dce' name='rival'/>
      <parameter type-id='7408d286' name='out'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='pairwise.c' language='LANG_C11'>
    <qualified-type-def type-id='b59d7dce' const='yes' id='d0fa5dde'/>
    <pointer-type-def type-id='d0fa5dde' size-in-bits='64' id='ee21e71c'/>
    <class-decl name='pe_analysis' is-struct='yes' visibility='default' is-declaration-only='yes' id='2e5c0f7e'/>
    <function-decl name='pe_analysis_pairwise' mangled-name='pe_analysis_pairwise' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_analysis_pairwise@@POLYELICIT_1.0'>
      <parameter type-id='07928904' name='analysis'/>
      <parameter type-id='ee21e71c' name='rows'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='7408d286' name='chances'/>
      <parameter type-id='7408d286' name='errors'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='reversal.c' language='LANG_C11'>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9a7'/>
    <function-decl name='pe_session_reversal' mangled-name='pe_session_reversal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_reversal@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='b59d7dce' name='rival'/>
      <parameter type-id='7408d286' name='weights'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='7408d286' name='shift'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='error.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <function-decl name='pe_version' mangled-name='pe_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_version@@POLYELICIT_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='pe_status_string' mangled-name='pe_status_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_status_string@@POLYELICIT_1.0'>
      <parameter type-id='bf576e3e' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='pe_last_error' mangled-name='pe_last_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_last_error@@POLYELICIT_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='options.c' language='LANG_C11'>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='pe_progress_callback' type-id='4aacc700' id='d91a2ebb'/>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='88b9ae4a' size-in-bits='64' id='ff6c4fd7'/>
    <pointer-type-def type-id='ff6c4fd7' size-in-bits='64' id='1481eb47'/>
    <pointer-type-def type-id='662663be' size-in-bits='64' id='4aacc700'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <class-decl name='pe_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='e0421e00'/>
    <function-decl name='pe_options_create' mangled-name='pe_options_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_create@@POLYELICIT_1.0'>
      <parameter type-id='1481eb47' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_options_free' mangled-name='pe_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_free@@POLYELICIT_1.0'>
      <parameter type-id='ff6c4fd7' name='options'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pe_options_set_int' mangled-name='pe_options_set_int' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_set_int@@POLYELICIT_1.0'>
      <parameter type-id='ff6c4fd7' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='9da381c4' name='value'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_options_set_double' mangled-name='pe_options_set_double' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_set_double@@POLYELICIT_1.0'>
      <parameter type-id='ff6c4fd7' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='a0eb0f08' name='value'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_options_set_string' mangled-name='pe_options_set_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_set_string@@POLYELICIT_1.0'>
      <parameter type-id='ff6c4fd7' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='80f4b756' name='value'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_options_get_int' mangled-name='pe_options_get_int' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_get_int@@POLYELICIT_1.0'>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='cb785ebf' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_options_get_double' mangled-name='pe_options_get_double' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_get_double@@POLYELICIT_1.0'>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_options_get_string' mangled-name='pe_options_get_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_get_string@@POLYELICIT_1.0'>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='7d3cd834' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_options_set_progress' mangled-name='pe_options_set_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_options_set_progress@@POLYELICIT_1.0'>
      <parameter type-id='ff6c4fd7' name='options'/>
      <parameter type-id='d91a2ebb' name='callback'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-type size-in-bits='64' id='662663be'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='inference.c' language='LANG_C11'>
    <typedef-decl name='pe_credal' type-id='db071392' id='d21fef01'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <qualified-type-def type-id='d21fef01' const='yes' id='b38c7751'/>
    <pointer-type-def type-id='b38c7751' size-in-bits='64' id='212016a1'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <class-decl name='pe_credal' is-struct='yes' visibility='default' is-declaration-only='yes' id='db071392'/>
    <function-decl name='pe_credal_conflict' mangled-name='pe_credal_conflict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_conflict@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='78c01427' name='statements'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_previsions' mangled-name='pe_credal_previsions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_previsions@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='a6370261' name='gamble'/>
      <parameter type-id='b59d7dce' name='states'/>
      <parameter type-id='7408d286' name='lower'/>
      <parameter type-id='7408d286' name='upper'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_implies' mangled-name='pe_credal_implies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_implies@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='a6370261' name='gamble'/>
      <parameter type-id='b59d7dce' name='states'/>
      <parameter type-id='4aafb922' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_max_regret' mangled-name='pe_credal_max_regret' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_max_regret@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='b59d7dce' name='action'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_choose' mangled-name='pe_credal_choose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_choose@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='3ff5601b' name='criterion'/>
      <parameter type-id='78c01427' name='actions'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='intuitive.c' language='LANG_C11'>
    <pointer-type-def type-id='d21fef01' size-in-bits='64' id='088f8df0'/>
    <class-decl name='pe_credal' is-struct='yes' visibility='default' is-declaration-only='yes' id='db071393'/>
    <function-decl name='pe_credal_add_comparisons' mangled-name='pe_credal_add_comparisons' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_add_comparisons@@POLYELICIT_1.0'>
      <parameter type-id='088f8df0' name='credal'/>
      <parameter type-id='b59d7dce' name='event_size'/>
      <parameter type-id='3ff5601b' name='both_ways'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_add_thresholds' mangled-name='pe_credal_add_thresholds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_add_thresholds@@POLYELICIT_1.0'>
      <parameter type-id='088f8df0' name='credal'/>
      <parameter type-id='b59d7dce' name='event_size'/>
      <parameter type-id='a6370261' name='levels'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='3ff5601b' name='both_ways'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_add_random_questions' mangled-name='pe_credal_add_random_questions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_add_random_questions@@POLYELICIT_1.0'>
      <parameter type-id='088f8df0' name='credal'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='9da381c4' name='seed'/>
      <parameter type-id='3ff5601b' name='both_ways'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='problem.c' language='LANG_C11'>
    <pointer-type-def type-id='088f8df0' size-in-bits='64' id='53fc4e2e'/>
    <class-decl name='pe_credal' is-struct='yes' visibility='default' is-declaration-only='yes' id='db071394'/>
    <class-decl name='pe_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='e0421e01'/>
    <function-decl name='pe_credal_create' mangled-name='pe_credal_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_create@@POLYELICIT_1.0'>
      <parameter type-id='a6370261' name='payoffs'/>
      <parameter type-id='b59d7dce' name='actions'/>
      <parameter type-id='b59d7dce' name='states'/>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='53fc4e2e' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_free' mangled-name='pe_credal_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_free@@POLYELICIT_1.0'>
      <parameter type-id='088f8df0' name='credal'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pe_credal_size' mangled-name='pe_credal_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_size@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='78c01427' name='actions'/>
      <parameter type-id='78c01427' name='states'/>
      <parameter type-id='78c01427' name='statements'/>
      <parameter type-id='78c01427' name='questions'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_assess' mangled-name='pe_credal_assess' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_assess@@POLYELICIT_1.0'>
      <parameter type-id='088f8df0' name='credal'/>
      <parameter type-id='a6370261' name='gambles'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='b59d7dce' name='states'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_add_questions' mangled-name='pe_credal_add_questions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_add_questions@@POLYELICIT_1.0'>
      <parameter type-id='088f8df0' name='credal'/>
      <parameter type-id='a6370261' name='gambles'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='b59d7dce' name='states'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_question' mangled-name='pe_credal_question' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_question@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='b59d7dce' name='question'/>
      <parameter type-id='7408d286' name='gamble'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='saving.c' language='LANG_C11'>
    <typedef-decl name='pe_credal_session' type-id='7e6f0341' id='37068f7e'/>
    <qualified-type-def type-id='37068f7e' const='yes' id='88d83e8e'/>
    <pointer-type-def type-id='88d83e8e' size-in-bits='64' id='106a9c2c'/>
    <pointer-type-def type-id='37068f7e' size-in-bits='64' id='69297cb9'/>
    <pointer-type-def type-id='69297cb9' size-in-bits='64' id='1f4f1b69'/>
    <class-decl name='pe_credal' is-struct='yes' visibility='default' is-declaration-only='yes' id='db071395'/>
    <class-decl name='pe_credal_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='7e6f0341'/>
    <function-decl name='pe_credal_session_save' mangled-name='pe_credal_session_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_save@@POLYELICIT_1.0'>
      <parameter type-id='106a9c2c' name='session'/>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_session_load' mangled-name='pe_credal_session_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_load@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='1f4f1b69' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='session.c' language='LANG_C11'>
    <class-decl name='pe_credal' is-struct='yes' visibility='default' is-declaration-only='yes' id='db071396'/>
    <class-decl name='pe_credal_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='7e6f0342'/>
    <class-decl name='pe_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='e0421e02'/>
    <function-decl name='pe_credal_session_create' mangled-name='pe_credal_session_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_create@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='1f4f1b69' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_session_free' mangled-name='pe_credal_session_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_free@@POLYELICIT_1.0'>
      <parameter type-id='69297cb9' name='session'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pe_credal_session_result' mangled-name='pe_credal_session_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_result@@POLYELICIT_1.0'>
      <parameter type-id='106a9c2c' name='session'/>
      <parameter type-id='53fc4e2e' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_session_answer' mangled-name='pe_credal_session_answer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_answer@@POLYELICIT_1.0'>
      <parameter type-id='69297cb9' name='session'/>
      <parameter type-id='b59d7dce' name='question'/>
      <parameter type-id='3ff5601b' name='answer'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_session_assess' mangled-name='pe_credal_session_assess' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_assess@@POLYELICIT_1.0'>
      <parameter type-id='69297cb9' name='session'/>
      <parameter type-id='a6370261' name='gamble'/>
      <parameter type-id='b59d7dce' name='states'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_session_undo' mangled-name='pe_credal_session_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_undo@@POLYELICIT_1.0'>
      <parameter type-id='69297cb9' name='session'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_session_answer_count' mangled-name='pe_credal_session_answer_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_answer_count@@POLYELICIT_1.0'>
      <parameter type-id='106a9c2c' name='session'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='pe_credal_session_history' mangled-name='pe_credal_session_history' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_history@@POLYELICIT_1.0'>
      <parameter type-id='106a9c2c' name='session'/>
      <parameter type-id='b59d7dce' name='index'/>
      <parameter type-id='78c01427' name='question'/>
      <parameter type-id='4aafb922' name='answer'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_session_next_question' mangled-name='pe_credal_session_next_question' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_next_question@@POLYELICIT_1.0'>
      <parameter type-id='69297cb9' name='session'/>
      <parameter type-id='78c01427' name='question'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_session_stop_reason' mangled-name='pe_credal_session_stop_reason' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_session_stop_reason@@POLYELICIT_1.0'>
      <parameter type-id='69297cb9' name='session'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='sets.c' language='LANG_C11'>
    <typedef-decl name='pe_credal_sets' type-id='1a8dd67a' id='80edd2cb'/>
    <qualified-type-def type-id='80edd2cb' const='yes' id='07b73d3b'/>
    <pointer-type-def type-id='07b73d3b' size-in-bits='64' id='367521c3'/>
    <pointer-type-def type-id='80edd2cb' size-in-bits='64' id='31ed1098'/>
    <pointer-type-def type-id='31ed1098' size-in-bits='64' id='4a314836'/>
    <class-decl name='pe_credal' is-struct='yes' visibility='default' is-declaration-only='yes' id='db071397'/>
    <class-decl name='pe_credal_sets' is-struct='yes' visibility='default' is-declaration-only='yes' id='1a8dd67a'/>
    <class-decl name='pe_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='e0421e03'/>
    <function-decl name='pe_credal_search' mangled-name='pe_credal_search' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_search@@POLYELICIT_1.0'>
      <parameter type-id='212016a1' name='credal'/>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='4a314836' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_credal_sets_free' mangled-name='pe_credal_sets_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_sets_free@@POLYELICIT_1.0'>
      <parameter type-id='31ed1098' name='sets'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pe_credal_sets_count' mangled-name='pe_credal_sets_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_sets_count@@POLYELICIT_1.0'>
      <parameter type-id='367521c3' name='sets'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='pe_credal_sets_cut' mangled-name='pe_credal_sets_cut' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_sets_cut@@POLYELICIT_1.0'>
      <parameter type-id='367521c3' name='sets'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='pe_credal_sets_get' mangled-name='pe_credal_sets_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_sets_get@@POLYELICIT_1.0'>
      <parameter type-id='367521c3' name='sets'/>
      <parameter type-id='b59d7dce' name='index'/>
      <parameter type-id='78c01427' name='questions'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='78c01427' name='action'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='wording.c' language='LANG_C11'>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <function-decl name='pe_credal_wording' mangled-name='pe_credal_wording' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_credal_wording@@POLYELICIT_1.0'>
      <parameter type-id='a6370261' name='gamble'/>
      <parameter type-id='13956559' name='names'/>
      <parameter type-id='b59d7dce' name='states'/>
      <parameter type-id='26a90f95' name='text'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='cell_calls.c' language='LANG_C11'>
    <typedef-decl name='pe_partition' type-id='f7c65bef' id='7e7ee842'/>
    <qualified-type-def type-id='7e7ee842' const='yes' id='e3ac0d12'/>
    <pointer-type-def type-id='e3ac0d12' size-in-bits='64' id='9fd8cf28'/>
    <class-decl name='pe_partition' is-struct='yes' visibility='default' is-declaration-only='yes' id='f7c65bef'/>
    <function-decl name='pe_partition_prior' mangled-name='pe_partition_prior' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_prior@@POLYELICIT_1.0'>
      <parameter type-id='9fd8cf28' name='partition'/>
      <parameter type-id='7408d286' name='out'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_partition_prior_error' mangled-name='pe_partition_prior_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_prior_error@@POLYELICIT_1.0'>
      <parameter type-id='9fd8cf28' name='partition'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_partition_centroid' mangled-name='pe_partition_centroid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_centroid@@POLYELICIT_1.0'>
      <parameter type-id='9fd8cf28' name='partition'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='7408d286' name='out'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_partition_vertices' mangled-name='pe_partition_vertices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_vertices@@POLYELICIT_1.0'>
      <parameter type-id='9fd8cf28' name='partition'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='7408d286' name='out'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_partition_max_regret' mangled-name='pe_partition_max_regret' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_max_regret@@POLYELICIT_1.0'>
      <parameter type-id='9fd8cf28' name='partition'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='b59d7dce' name='rival'/>
      <parameter type-id='b59d7dce' name='cell'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='partition.c' language='LANG_C11'>
    <typedef-decl name='pe_problem' type-id='425a0afa' id='de0965f3'/>
    <qualified-type-def type-id='de0965f3' const='yes' id='9b20da03'/>
    <pointer-type-def type-id='9b20da03' size-in-bits='64' id='5db76e8b'/>
    <pointer-type-def type-id='7e7ee842' size-in-bits='64' id='48230a67'/>
    <pointer-type-def type-id='48230a67' size-in-bits='64' id='dc293737'/>
    <class-decl name='pe_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='e0421e04'/>
    <class-decl name='pe_partition' is-struct='yes' visibility='default' is-declaration-only='yes' id='f7c65bf0'/>
    <class-decl name='pe_problem' is-struct='yes' visibility='default' is-declaration-only='yes' id='425a0afa'/>
    <function-decl name='pe_partition_build' mangled-name='pe_partition_build' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_build@@POLYELICIT_1.0'>
      <parameter type-id='5db76e8b' name='problem'/>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='dc293737' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_partition_free' mangled-name='pe_partition_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_free@@POLYELICIT_1.0'>
      <parameter type-id='48230a67' name='partition'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pe_partition_rows' mangled-name='pe_partition_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_rows@@POLYELICIT_1.0'>
      <parameter type-id='9fd8cf28' name='partition'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='pe_partition_criteria' mangled-name='pe_partition_criteria' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_criteria@@POLYELICIT_1.0'>
      <parameter type-id='9fd8cf28' name='partition'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='pe_partition_representative' mangled-name='pe_partition_representative' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_partition_representative@@POLYELICIT_1.0'>
      <parameter type-id='9fd8cf28' name='partition'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='78c01427' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='constraints.c' language='LANG_C11'>
    <pointer-type-def type-id='de0965f3' size-in-bits='64' id='26ea7ba8'/>
    <class-decl name='pe_problem' is-struct='yes' visibility='default' is-declaration-only='yes' id='425a0afb'/>
    <function-decl name='pe_problem_add_constraint' mangled-name='pe_problem_add_constraint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_add_constraint@@POLYELICIT_1.0'>
      <parameter type-id='26ea7ba8' name='problem'/>
      <parameter type-id='a6370261' name='coefficients'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='a0eb0f08' name='lower'/>
      <parameter type-id='a0eb0f08' name='upper'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_problem_order_weights' mangled-name='pe_problem_order_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_order_weights@@POLYELICIT_1.0'>
      <parameter type-id='26ea7ba8' name='problem'/>
      <parameter type-id='ee21e71c' name='criteria'/>
      <parameter type-id='b59d7dce' name='count'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_problem_bound_weight' mangled-name='pe_problem_bound_weight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_bound_weight@@POLYELICIT_1.0'>
      <parameter type-id='26ea7ba8' name='problem'/>
      <parameter type-id='b59d7dce' name='criterion'/>
      <parameter type-id='a0eb0f08' name='lower'/>
      <parameter type-id='a0eb0f08' name='upper'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_problem_bound_ratio' mangled-name='pe_problem_bound_ratio' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_bound_ratio@@POLYELICIT_1.0'>
      <parameter type-id='26ea7ba8' name='problem'/>
      <parameter type-id='b59d7dce' name='numerator'/>
      <parameter type-id='b59d7dce' name='denominator'/>
      <parameter type-id='a0eb0f08' name='lower'/>
      <parameter type-id='a0eb0f08' name='upper'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='problem.c' language='LANG_C11'>
    <pointer-type-def type-id='26ea7ba8' size-in-bits='64' id='c5206da6'/>
    <class-decl name='pe_problem' is-struct='yes' visibility='default' is-declaration-only='yes' id='425a0afc'/>
    <function-decl name='pe_problem_create' mangled-name='pe_problem_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_create@@POLYELICIT_1.0'>
      <parameter type-id='a6370261' name='values'/>
      <parameter type-id='b59d7dce' name='rows'/>
      <parameter type-id='b59d7dce' name='criteria'/>
      <parameter type-id='3ff5601b' name='model'/>
      <parameter type-id='3ff5601b' name='scale'/>
      <parameter type-id='c5206da6' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_problem_free' mangled-name='pe_problem_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_free@@POLYELICIT_1.0'>
      <parameter type-id='26ea7ba8' name='problem'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pe_problem_set_direction' mangled-name='pe_problem_set_direction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_set_direction@@POLYELICIT_1.0'>
      <parameter type-id='26ea7ba8' name='problem'/>
      <parameter type-id='b59d7dce' name='criterion'/>
      <parameter type-id='3ff5601b' name='direction'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_problem_set_range' mangled-name='pe_problem_set_range' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_set_range@@POLYELICIT_1.0'>
      <parameter type-id='26ea7ba8' name='problem'/>
      <parameter type-id='b59d7dce' name='criterion'/>
      <parameter type-id='a0eb0f08' name='worst'/>
      <parameter type-id='a0eb0f08' name='best'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_problem_set_importance' mangled-name='pe_problem_set_importance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_problem_set_importance@@POLYELICIT_1.0'>
      <parameter type-id='26ea7ba8' name='problem'/>
      <parameter type-id='b59d7dce' name='criterion'/>
      <parameter type-id='a0eb0f08' name='importance'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='advice.c' language='LANG_C11'>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9a8'/>
    <function-decl name='pe_session_recommend' mangled-name='pe_session_recommend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_recommend@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='78c01427' name='row'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_expected_regret' mangled-name='pe_session_expected_regret' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_expected_regret@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_minimax_regret' mangled-name='pe_session_minimax_regret' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_minimax_regret@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_max_regret' mangled-name='pe_session_max_regret' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_max_regret@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_pairwise_regret' mangled-name='pe_session_pairwise_regret' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_pairwise_regret@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='b59d7dce' name='row'/>
      <parameter type-id='b59d7dce' name='rival'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_answer_fit' mangled-name='pe_session_answer_fit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_answer_fit@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='7408d286' name='out'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='asking.c' language='LANG_C11'>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9a9'/>
    <function-decl name='pe_session_next_slate' mangled-name='pe_session_next_slate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_next_slate@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='78c01427' name='rows'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_next_query' mangled-name='pe_session_next_query' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_next_query@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='78c01427' name='first'/>
      <parameter type-id='78c01427' name='second'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_stop_reason' mangled-name='pe_session_stop_reason' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_stop_reason@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='saved.c' language='LANG_C11'>
    <pointer-type-def type-id='52ed39d5' size-in-bits='64' id='8a724c6d'/>
    <class-decl name='pe_partition' is-struct='yes' visibility='default' is-declaration-only='yes' id='f7c65bf1'/>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9aa'/>
    <function-decl name='pe_session_save' mangled-name='pe_session_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_save@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_load' mangled-name='pe_session_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_load@@POLYELICIT_1.0'>
      <parameter type-id='48230a67' name='partition'/>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='8a724c6d' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='session.c' language='LANG_C11'>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <qualified-type-def type-id='b88d4a70' const='yes' id='803984e0'/>
    <pointer-type-def type-id='803984e0' size-in-bits='64' id='a48c09fe'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <class-decl name='pe_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='e0421e05'/>
    <class-decl name='pe_partition' is-struct='yes' visibility='default' is-declaration-only='yes' id='f7c65bf2'/>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9ab'/>
    <function-decl name='pe_session_create' mangled-name='pe_session_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_create@@POLYELICIT_1.0'>
      <parameter type-id='48230a67' name='partition'/>
      <parameter type-id='ae012530' name='options'/>
      <parameter type-id='8a724c6d' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_free' mangled-name='pe_session_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_free@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='pe_session_options' mangled-name='pe_session_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_options@@POLYELICIT_1.0'>
      <parameter type-id='a48c09fe' name='session'/>
      <parameter type-id='1481eb47' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_answer_slate' mangled-name='pe_session_answer_slate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_answer_slate@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='ee21e71c' name='rows'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='3ff5601b' name='answer'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_answer' mangled-name='pe_session_answer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_answer@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='b59d7dce' name='first'/>
      <parameter type-id='b59d7dce' name='second'/>
      <parameter type-id='3ff5601b' name='answer'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_undo' mangled-name='pe_session_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_undo@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_answer_count' mangled-name='pe_session_answer_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_answer_count@@POLYELICIT_1.0'>
      <parameter type-id='a48c09fe' name='session'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='pe_session_history' mangled-name='pe_session_history' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_history@@POLYELICIT_1.0'>
      <parameter type-id='a48c09fe' name='session'/>
      <parameter type-id='b59d7dce' name='index'/>
      <parameter type-id='78c01427' name='rows'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='4aafb922' name='answer'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_set_available' mangled-name='pe_session_set_available' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_set_available@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='9f7200cf' name='available'/>
      <parameter type-id='b59d7dce' name='rows'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='standings.c' language='LANG_C11'>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9ac'/>
    <function-decl name='pe_session_probabilities' mangled-name='pe_session_probabilities' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_probabilities@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='7408d286' name='out'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_leaders' mangled-name='pe_session_leaders' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_leaders@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='78c01427' name='rows'/>
      <parameter type-id='7408d286' name='chances'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_ranking' mangled-name='pe_session_ranking' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_ranking@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='78c01427' name='rows'/>
      <parameter type-id='7408d286' name='scores'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_score' mangled-name='pe_session_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_score@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='a6370261' name='values'/>
      <parameter type-id='b59d7dce' name='rows'/>
      <parameter type-id='b59d7dce' name='criteria'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_chance_better' mangled-name='pe_session_chance_better' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_chance_better@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='a6370261' name='first'/>
      <parameter type-id='a6370261' name='second'/>
      <parameter type-id='b59d7dce' name='criteria'/>
      <parameter type-id='7408d286' name='out'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tastes.c' language='LANG_C11'>
    <class-decl name='pe_session' is-struct='yes' visibility='default' is-declaration-only='yes' id='55a5f9ad'/>
    <function-decl name='pe_session_weights' mangled-name='pe_session_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_weights@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='7408d286' name='mean'/>
      <parameter type-id='7408d286' name='low'/>
      <parameter type-id='7408d286' name='high'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_value_curve' mangled-name='pe_session_value_curve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_value_curve@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='b59d7dce' name='criterion'/>
      <parameter type-id='a6370261' name='levels'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='7408d286' name='mean'/>
      <parameter type-id='7408d286' name='low'/>
      <parameter type-id='7408d286' name='high'/>
      <return type-id='bf576e3e'/>
    </function-decl>
    <function-decl name='pe_session_interactions' mangled-name='pe_session_interactions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='pe_session_interactions@@POLYELICIT_1.0'>
      <parameter type-id='52ed39d5' name='session'/>
      <parameter type-id='7408d286' name='out'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='bf576e3e'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
