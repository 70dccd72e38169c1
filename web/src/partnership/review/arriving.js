// How deals reach the Review tab from another screen.

/** @type {(File | string)[]} */
let waiting = [];

/** @param {import("../sessions.js").App} app @param {(File | string)[]} files or pasted text */
export function reviewFiles(app, files) {
  waiting = files;
  app.navigate("review");
}

export const takeWaitingFiles = () => waiting.splice(0);
