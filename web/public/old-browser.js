// A browser that is too old can't even parse the page's own script, so this one is ES5. The build puts its
// message in index.html, in one meta element for each language.

function showTooOldMessage() {
  var selector = 'meta[name="too-old"]';
  var message =
    document.querySelector(selector.concat('[lang|="', navigator.language.split("-")[0], '"]')) ||
    document.querySelector(selector.concat('[lang="en"]'));
  var sentence = document.createElement("p");
  sentence.lang = message.lang;
  sentence.textContent = message.content;
  sentence.setAttribute("role", "alert");
  sentence.style.cssText = "margin: 2em; padding: 1em; font: 1.25em sans-serif; color: #000; background: #fff";
  document.getElementById("page").style.display = "none";
  document.body.appendChild(sentence);
}

// The required features that Firefox, Chrome and Safari, respectively, were the last to support.
if (!(window.Intl && Intl.Segmenter && CSS.supports("color", "color-mix(in srgb, red, tan)") && "".isWellFormed))
  showTooOldMessage();
