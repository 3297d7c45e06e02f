// The imports behind core/base/web/page.cpp, as an Emscripten library. The page sets Module.requests.
addToLibrary({
  $grazeCall: { passed: [], answer: null },

  graze_pass__deps: ["$grazeCall"],
  graze_pass: (bytes, size) => {
    grazeCall.passed.push(HEAPU8.slice(bytes, bytes + size));
  },

  // A request gets its arguments as text, and also as `this.bytes`. It gives text, bytes, true or nothing.
  graze_ask__deps: ["$grazeCall", "$UTF8ToString"],
  graze_ask: (request) => {
    const bytes = grazeCall.passed.splice(0);
    const texts = bytes.map((each) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(each));
    const answer = Module["requests"]?.[UTF8ToString(request)].apply({ bytes }, texts);
    if (answer === undefined || answer === null || answer === false) return -1;
    grazeCall.answer = answer instanceof Uint8Array ? answer : new TextEncoder().encode(answer);
    return grazeCall.answer.length;
  },

  graze_take_answer__deps: ["$grazeCall"],
  graze_take_answer: (into) => {
    HEAPU8.set(grazeCall.answer, into);
    grazeCall.answer = null;
  },

  // Where the browser can suspend, site/threads.js takes this one's place.
  graze_suspend: () => {},
});
