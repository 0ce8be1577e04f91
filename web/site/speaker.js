// Plays what `src/shell/web/speaker.rs` asks for.

export class Speaker {
  #context = new AudioContext();
  /** @type {AudioBufferSourceNode | undefined} */
  #music;
  #musicGain = new GainNode(this.#context);
  #effectsGain = new GainNode(this.#context);
  #hasHadInput = false;

  constructor() {
    this.#musicGain.connect(this.#context.destination);
    this.#effectsGain.connect(this.#context.destination);
    // Browsers allow sound only after an input.
    const wake = () => {
      this.#hasHadInput = true;
      this.#context.resume();
    };
    for (const type of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(type, wake, { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#context.suspend();
      else if (this.#hasHadInput) this.#context.resume();
    });
  }

  /**
   * @param {Int16Array} samples The channels take turns.
   * @param {number} numberOfChannels
   * @param {number} sampleRate
   */
  load(samples, numberOfChannels, sampleRate) {
    const length = samples.length / numberOfChannels;
    const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
    for (let channel = 0; channel < numberOfChannels; channel++) {
      const data = buffer.getChannelData(channel);
      for (let at = 0; at < length; at++) data[at] = samples[at * numberOfChannels + channel] / 32768;
    }
    return buffer;
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} playbackRate
   */
  playEffect(buffer, playbackRate) {
    if (this.#hasHadInput) this.#source({ buffer, playbackRate }, this.#effectsGain).start();
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} fromSeconds
   */
  playMusic(buffer, fromSeconds) {
    this.stopMusic();
    this.#music = this.#source({ buffer, loop: true }, this.#musicGain);
    this.#music.start(0, fromSeconds % buffer.duration);
  }

  stopMusic() {
    this.#music?.stop();
    this.#music = undefined;
  }

  /**
   * @param {number} music
   * @param {number} effects
   */
  setGains(music, effects) {
    this.#musicGain.gain.value = music;
    this.#effectsGain.gain.value = effects;
  }

  /**
   * @param {AudioBufferSourceOptions} options
   * @param {GainNode} gain
   */
  #source(options, gain) {
    const source = new AudioBufferSourceNode(this.#context, options);
    source.connect(gain);
    return source;
  }
}
