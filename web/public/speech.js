// Speaks through the browser.
const SECONDS_A_LETTER = 0.15;

export class Speech {
  /** @type {Set<SpeechSynthesisUtterance>} */
  #waiting = new Set();
  // Some browsers never report an utterance's end, and the game waits for it.
  #doneBy = 0;
  #wake;

  /** @param {() => void} wake */
  constructor(wake) {
    this.#wake = wake;
  }

  /**
   * @param {string} words
   * @param {string} language
   */
  say(words, language) {
    if (!window.speechSynthesis) return false;
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.lang = language;
    utterance.onend = utterance.onerror = () => {
      this.#waiting.delete(utterance);
      this.#wake();
    };
    if (!this.isBusy()) this.#doneBy = performance.now() + 2000;
    this.#doneBy += 1000 * SECONDS_A_LETTER * words.length;
    this.#waiting.add(utterance);
    speechSynthesis.speak(utterance);
    return true;
  }

  hush() {
    if (this.#waiting.size > 0) speechSynthesis.cancel();
    this.#waiting.clear();
  }

  isBusy() {
    if (performance.now() > this.#doneBy) this.#waiting.clear();
    return this.#waiting.size > 0;
  }
}
