// The server's event stream, which says when a live page should look again.
import { findServer } from "./link.js";

const USUAL_SILENCE_MS = 2500; // The server speaks every two seconds.
const LONGEST_SILENCE_MS = 25_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

export class Stream {
  isOpen = false;
  #url = null;
  #source = null;
  #timer = null;
  #doubt = null;
  #retryMs = FIRST_RETRY_MS;
  #onNews;

  // `onNews` is called when there may be something new to see, and when the stream breaks.
  constructor(onNews) {
    this.#onNews = onNews;
  }

  // With null, it closes.
  follow(url) {
    if (url === this.#url) return;
    this.#url = url;
    this.#trust();
    this.#startAfresh();
  }

  reopen() {
    this.#close();
    if (!this.#url) return;
    this.#timer = setTimeout(() => this.#open(), this.#retryMs * (1 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    this.#onNews();
  }

  #startAfresh() {
    this.#retryMs = FIRST_RETRY_MS;
    this.#close();
    if (this.#url) this.#open();
  }

  #open() {
    this.#source = new EventSource(this.#url);
    this.#source.onerror = () => this.reopen();
    this.#source.onmessage = ({ data }) => {
      // Only a message proves the stream, because a proxy may accept it and pass nothing on.
      this.isOpen = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#expectMessage();
      this.#doubtSilence();
      if (data === "look") this.#onNews();
    };
    this.#expectMessage();
  }

  #expectMessage() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.reopen(), LONGEST_SILENCE_MS);
  }

  // A server that was only slow speaks before it is found, and so is spared a new stream.
  #doubtSilence() {
    this.#trust();
    const doubt = this.#doubt = setTimeout(async () => {
      await findServer();
      if (doubt === this.#doubt) this.#startAfresh();
    }, USUAL_SILENCE_MS);
  }

  #trust() {
    clearTimeout(this.#doubt);
    this.#doubt = null;
  }

  #close() {
    clearTimeout(this.#timer);
    this.#source?.close();
    this.isOpen = false;
  }
}
