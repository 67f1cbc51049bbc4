// The pages are drawn by the server. This adds what a plain form cannot do: dropping, waiting, and keeping drafts.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const words = document.documentElement.dataset;
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const parsed = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

function complain(text) {
  const news = Object.assign(document.createElement("p"), { className: "told failed", role: "alert", textContent: text });
  document.getElementById("news").replaceChildren(news);
  news.scrollIntoView({ block: "nearest" });
}

// Waiting: ask for the same page until it is no longer a waiting one.

async function poll(waiting) {
  for (;;) {
    await pause(250);
    const response = await fetch(location.href, { redirect: "manual" });
    const now = response.ok && (await parsed(response)).querySelector("[data-poll]");
    if (!now) return location.reload();
    if (now.innerHTML !== waiting.innerHTML) waiting.replaceChildren(...now.childNodes);
  }
}

async function fill(target, address, options) {
  target.ariaBusy = "true";
  const turn = (target.turn = (target.turn || 0) + 1);
  const response = await fetch(address, options);
  const part = (await parsed(response)).querySelector("[data-part]");
  if (turn !== target.turn) return;
  if (!part) return complain(words.offline);
  target.replaceChildren(...part.childNodes);
  target.ariaBusy = "false";
}

const offline = () => complain(words.offline);
const waiting = document.querySelector("[data-poll]");
if (waiting) poll(waiting).catch(offline);
all("[data-load]").forEach((target) => fill(target, target.dataset.load).catch(offline));

// Files

async function* filesIn(entry) {
  if (entry.isFile) return yield [await new Promise((done, failed) => entry.file(done, failed)), entry.fullPath];
  const reader = entry.createReader();
  for (let some; (some = await new Promise((done, failed) => reader.readEntries(done, failed))).length; ) {
    for (const inner of some) yield* filesIn(inner);
  }
}

function upload(form, files) {
  const limits = document.querySelector("[data-drop]").dataset;
  const large = files.find(([file]) => file.size > limits.mostMb * 2 ** 20);
  if (large) return complain(`${large[0].name}: ${limits.tooLarge}`);
  const size = files.reduce((sum, [file]) => sum + file.size, 0);
  if (files.length > limits.mostFiles || size > limits.allMb * 2 ** 20) return complain(limits.tooMany);
  const data = new FormData(form);
  data.delete("files");
  files.forEach(([file, name]) => data.append("files", file, name));
  const bar = form.querySelector("progress") || {};
  const request = new XMLHttpRequest();
  request.upload.onprogress = (sent) => Object.assign(bar, { hidden: false, max: sent.total, value: sent.loaded });
  request.onload = () => location.assign(request.responseURL);
  request.onerror = offline;
  request.open("POST", form.action);
  request.send(data);
  markSent(form);
}

all("input[type=file]").forEach((input) =>
  input.addEventListener("change", () => {
    const files = [...input.files].map((file) => [file, file.webkitRelativePath || file.name]);
    if (files.length) upload(input.form, files);
    input.value = "";
  }),
);

// A file dropped anywhere counts: the browser would otherwise leave the app to open it.
const dropForm = document.querySelector("[data-drop]")?.closest("form");
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", async (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  const dropped = [...event.dataTransfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const files = [];
  for (const [entry, file] of dropped) {
    if (entry) for await (const found of filesIn(entry)) files.push(found);
    else if (file) files.push([file, file.name]);
  }
  if (dropForm && files.length) upload(dropForm, files);
});

// Drafts: typed text is kept in the browser until the server has taken it.

const failed = document.querySelector("#news .failed");
const draftKey = (field) => [words.folder, field.form.action, field.form.dataset.about, field.name].join(" ");
const markSent = (form) => all("[data-draft]", form).forEach((field) => sessionStorage.setItem(draftKey(field), "sent"));

for (const field of all("[data-draft]")) {
  const key = draftKey(field);
  const was = field.form.elements[`was.${field.name}`] || { value: field.defaultValue };
  const keep = () => {
    if (field.value.trim() === was.value.trim()) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ text: field.value, was: was.value }));
  };
  const draft = JSON.parse(localStorage.getItem(key));
  const answered = sessionStorage.getItem(key) && document.querySelector("#news .told");
  if (answered && !failed) localStorage.removeItem(key);
  else if (answered && field.value.trim() !== was.value.trim()) keep();
  else if (draft && draft.text.trim() !== field.value.trim()) {
    [field.value, was.value] = [draft.text, draft.was];
    if (field.tagName === "TEXTAREA") field.after(Object.assign(document.createElement("small"), { textContent: words.restored }));
  } else if (field.value !== field.defaultValue) keep(); // typed before this script had loaded
  sessionStorage.removeItem(key);
  field.addEventListener("input", keep);
}
// What was sent from a page that has since been left is no longer a draft.
if (document.querySelector("#news .told") && !failed) {
  for (const key of Object.keys(sessionStorage)) {
    localStorage.removeItem(key);
    sessionStorage.removeItem(key);
  }
}

// Each claim's verdict, as the text is typed.

for (const field of all("[data-check]")) {
  let timer;
  const check = () => {
    const body = new URLSearchParams({ text: field.value });
    fill(document.getElementById(`${field.name}-claims`), field.dataset.check, { method: "POST", body }).catch(offline);
  };
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(check, 500);
  });
  check();
}

// Forms

addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm;
  if (form.ariaBusy === "true" || (question && !confirm(question))) return event.preventDefault();
  if (form.method !== "post") return;
  form.ariaBusy = "true";
  markSent(form);
});
addEventListener("pageshow", () => all("form[aria-busy]").forEach((form) => (form.ariaBusy = null)));

all("[data-grows]").forEach((table) =>
  table.addEventListener("input", (event) => {
    const row = event.target.closest("tr");
    if (row.nextElementSibling) return;
    row.after(row.cloneNode(true));
    all("input", row.nextElementSibling).forEach((input) => (input.value = ""));
  }),
);

const closeMenus = (event) => all(".menu[open]").forEach((menu) => (menu.open = event.type === "click" && menu.contains(event.target)));
addEventListener("click", closeMenus);
addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(event));

// News is told once, and the token stays out of the address bar and the history.
const address = new URL(location.href);
["token", ...(waiting ? [] : ["told"])].forEach((name) => address.searchParams.delete(name));
history.replaceState(null, "", address);
document.querySelector("#news .told")?.focus();
