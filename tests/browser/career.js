// Winning career events, for the tests that need a medal.

/**
 * Wins a Livewire against one rival. Real touches take the spark; the script puts the rival within
 * reach for that, keeps it out of reach afterwards, and skips the waiting.
 */
export async function winLivewire(phone) {
  await phone.state("ticks 400");
  for (let before = -1, state = await phone.state(); state.screen === "play"; ) {
    const isHolding = state.cars[0].score > before && before >= 0;
    before = state.cars[0].score;
    if (!isHolding) {
      await phone.tap((await phone.state("place 0 0 0 2 0 0 -0.01\nplace 1 0 0 0 0 0 0.01\nwait 0.05")).cars[1].screen);
      await phone.state("place 0 0 0 1.2 0 0 -6\nplace 1 0 0 0 0 0 0.01\nticks 30");
    }
    state = await phone.state("place 0 4 0 4 0.01 0 0\nplace 1 -4 0 -4 -0.01 0 0\nticks 65\n".repeat(2));
  }
  return phone.untilScreen("result");
}

/** A script that wins Test Track by jumping to each checkpoint, for tests that are not about play. */
export const WIN_TEST_TRACK = [
  "event test-track",
  ...["0 1.4 18", "24 0 9", "28.6 0 -7", "-12 0 -22", "-14 0 22"].map((place) => `ticks 30\nplace 0 ${place} 0 0 0.01`),
  "wait 3",
].join("\n");

/** The results by event, as they are stored. */
export async function storedResults(phone) {
  const file = await phone.page.evaluate(() => atob(localStorage["sparkrink/progress.save"]));
  return { header: file.split("\n")[0], ...JSON.parse(file.slice(file.indexOf("\n"))) };
}
