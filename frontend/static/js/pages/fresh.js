// Safari brings a page back from its history as it was left, even one that says `no-store`.
addEventListener("pageshow", (event) => event.persisted && location.reload());
