const editor = document.getElementById("to-edit");
const output = document.getElementById("status");

editor.addEventListener("change", async () => {
  const { ok, diagnostics } = await window.card.validate(editor.card);
  output.textContent = ok ? "Changed, and no errors." : diagnostics[0].message;
});

document.getElementById("print").addEventListener("click", async () => {
  output.textContent = "Making the PDF…";
  const result = await window.card.run(editor.card, { to: "pdf-new" });
  output.textContent = result.output ? "" : result.diagnostics[0].message;
  if (!result.output) return;
  const href = URL.createObjectURL(new Blob([result.output], { type: "application/pdf" }));
  Object.assign(document.createElement("a"), { href, download: "card.pdf" }).click();
});
