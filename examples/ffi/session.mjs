// Finds the best of six invented laptops. Type 1 or 2 at each question.
//   npm install && node session.mjs
import { createInterface } from "node:readline";
import koffi from "koffi";

const library = koffi.load(process.env.POLYELICIT_LIBRARY || "libpolyelicit.so.1");
const lastError = library.func("const char *pe_last_error()");
const [MODEL_ADDITIVE, SCALE_RANGE, MINIMIZE, STOP_NONE] = [2, 1, 1, 0];

// Binds a function that returns a status, and makes a failure an exception.
function checked(declaration) {
  const call = library.func(`int32_t ${declaration}`);
  return (...values) => {
    if (call(...values) !== 0) throw new Error(lastError());
  };
}

const createProblem = checked(
  "pe_problem_create(const double *, size_t, size_t, int32_t, int32_t, _Out_ void **)");
const setDirection = checked("pe_problem_set_direction(void *, size_t, int32_t)");
const buildPartition = checked("pe_partition_build(void *, void *, _Out_ void **)");
const createSession = checked("pe_session_create(void *, void *, _Out_ void **)");
const nextQuery = checked("pe_session_next_query(void *, _Out_ size_t *, _Out_ size_t *)");
const answer = checked("pe_session_answer(void *, size_t, size_t, int32_t)");
const recommend = checked("pe_session_recommend(void *, _Out_ size_t *)");
const stopReason = library.func("int32_t pe_session_stop_reason(void *)");

// Price, battery hours, memory.
const laptops = [[500, 6, 8], [700, 12, 8], [800, 7, 16],
                 [1100, 15, 16], [1300, 8, 32], [1900, 18, 32]];

function show(label, row) {
  const [price, hours, memory] = laptops[row];
  console.log(`${label}: $${price}, ${hours} h, ${memory} GB`);
}

// koffi writes each output into an array of one.
const [problem, partition, session, first, second, best] = [[null], [null], [null], [0], [0], [0]];
createProblem(laptops.flat(), laptops.length, 3, MODEL_ADDITIVE, SCALE_RANGE, problem);
setDirection(problem[0], 0, MINIMIZE);
buildPartition(problem[0], null, partition);
createSession(partition[0], null, session);

const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();
while (stopReason(session[0]) === STOP_NONE) {
  nextQuery(session[0], first, second);
  show("1", first[0]);
  show("2", second[0]);
  const line = await lines.next();
  if (line.done) break;
  answer(session[0], first[0], second[0], Number(line.value));
}
input.close();
recommend(session[0], best);
show("Best", best[0]);

library.func("void pe_session_free(void *)")(session[0]);
library.func("void pe_partition_free(void *)")(partition[0]);
library.func("void pe_problem_free(void *)")(problem[0]);
