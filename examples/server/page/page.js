const $ = (id) => document.getElementById(id);
const main = document.querySelector("main");
let state = null;
let wantsMore = false;

// Children that are strings become text nodes, so nothing in the table is ever read as markup.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function card(tag, item, rival, ...afterName) {
  const cells = state.criteria.map(({ name, minimize }, i) => {
    const lead = (item.cells[i].value - rival.cells[i].value) * (minimize ? -1 : 1);
    return element("span", lead > 0 ? "cell better" : "cell",
      element("span", "", name), element("span", "", item.cells[i].text));
  });
  const title = element("span", "title", element("strong", "", item.name), ...afterName);
  return element(tag, tag === "button" ? "card" : "card chosen", title, ...cells);
}

function choice(id, key, item, rival) {
  const button = card("button", item, rival, element("kbd", "", key));
  return Object.assign(button, { id, onclick: () => answer(id) });
}

function leader({ item, chance }) {
  const facts = item.cells.map(({ text }, i) => `${state.criteria[i].name} ${text}`).join(" · ");
  const bar = element("span", "bar");
  bar.style.setProperty("--share", `${100 * chance}%`);
  return element("li", "", element("span", "", item.name, element("small", "", facts)), bar,
    element("span", "", `${Math.round(100 * chance)}%`));
}

function render() {
  const { question, answers, recommendation } = state;
  const asking = question !== null && (!state.done || wantsMore);
  const focused = document.activeElement.id;
  $("step").textContent =
    asking ? `Question ${answers + 1}` : `After ${answers} answer${answers === 1 ? "" : "s"}`;
  $("heading").textContent = asking ? "Which would you rather have?" : "Your best match";
  $("cards").replaceChildren(...(asking
    ? [choice("first", "1", question[0], question[1]), choice("second", "2", question[1], question[0])]
    : [card("div", recommendation, recommendation)]));
  $("equal").hidden = $("skip").hidden = !asking;
  $("more").hidden = asking || question === null;
  $("undo").disabled = answers === 0;
  $("leaders").replaceChildren(...state.leaders.map(leader));
  $(focused)?.focus();
}

async function request(method, path) {
  const response = await fetch(path, { method });
  const body = await response.json();
  if (response.ok) return body;
  $("trouble").textContent = `Sorry: ${body.error}.`;
  if (response.status === 404 && path !== "sessions") return request("POST", "sessions");
  if (response.status === 409) return request("GET", `sessions/${state.id}`);
  return state;
}

// One request at a time: a second click would answer a question that has not been seen.
async function send(method, path) {
  if (main.ariaBusy === "true") return;
  main.ariaBusy = "true";
  $("trouble").textContent = "";
  try {
    state = await request(method, path);
  } catch {
    $("trouble").textContent = "The service did not answer. Please try again.";
  }
  if (state !== null) {
    sessionStorage.setItem("session", state.id);
    wantsMore = false;
    render();
  }
  main.ariaBusy = "false";
}

function answer(choice) {
  const [first, second] = state.question.map((item) => item.row);
  const query = new URLSearchParams({ first, second, choice, edition: state.edition });
  send("POST", `sessions/${state.id}/answer?${query}`);
}

$("equal").onclick = () => answer("equal");
$("skip").onclick = () => answer("skip");
$("undo").onclick = () => send("POST", `sessions/${state.id}/undo?revision=${state.revision}`);
$("restart").onclick = () => send("POST", "sessions");
$("more").onclick = () => {
  wantsMore = true;
  render();
};
document.onkeydown = ({ key, repeat, altKey, ctrlKey, metaKey }) => {
  if (repeat || altKey || ctrlKey || metaKey) return;
  const hints = [...document.querySelectorAll("button:not([hidden]) kbd")];
  hints.find((hint) => hint.textContent === key)?.closest("button").click();
};

const resumed = sessionStorage.getItem("session");
send(...(resumed ? ["GET", `sessions/${resumed}`] : ["POST", "sessions"]));
