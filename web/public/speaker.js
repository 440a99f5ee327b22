// Plays the clips that the app makes. Browsers allow sound only after a press.
export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioBuffer[]} */
  #clips = [];
  /** @type {{source: AudioBufferSourceNode, volume: GainNode} | undefined} */
  #music;
  #wanted = { slot: 0, gain: 0 };
  #isAsleep = false;

  /** Call it from a press. */
  wake() {
    if (!this.#context && window.AudioContext) {
      this.#context = new AudioContext();
      this.loop(this.#wanted.slot, this.#wanted.gain);
    }
    this.#context?.resume();
  }

  /** @param {boolean} asleep */
  setAsleep(asleep) {
    this.#isAsleep = asleep;
    if (asleep) this.#context?.suspend();
    else this.#context?.resume();
  }

  /**
   * @param {number} slot
   * @param {Float32Array} samples
   * @param {number} sampleRate
   * @returns {boolean}
   */
  load(slot, samples, sampleRate) {
    if (!window.AudioContext) return false;
    const clip = new AudioBuffer({ length: samples.length, sampleRate });
    clip.getChannelData(0).set(samples);
    this.#clips[slot] = clip;
    return true;
  }

  /**
   * @param {number} slot
   * @param {number} gain
   * @param {number} playbackRate
   * @param {number} delay
   */
  play(slot, gain, playbackRate, delay) {
    // Else the clips would all sound at once on waking.
    if (!this.#isAsleep) this.#start(slot, gain, playbackRate, delay);
  }

  /**
   * @param {number} slot
   * @param {number} gain
   * @returns {{source: AudioBufferSourceNode, volume: GainNode} | undefined}
   */
  #start(slot, gain, playbackRate = 1, delay = 0) {
    const context = this.#context;
    if (!context) return undefined;
    const source = new AudioBufferSourceNode(context, { buffer: this.#clips[slot], playbackRate });
    const volume = new GainNode(context, { gain });
    source.connect(volume).connect(context.destination);
    source.start(context.currentTime + delay);
    return { source, volume };
  }

  /**
   * @param {number} slot
   * @param {number} gain
   */
  loop(slot, gain) {
    this.#wanted = { slot, gain };
    if (gain === 0) this.#music?.source.stop();
    this.#music = gain > 0 ? (this.#music ?? this.#start(slot, gain)) : undefined;
    if (!this.#music) return;
    this.#music.source.loop = true;
    this.#music.volume.gain.value = gain;
  }
}
