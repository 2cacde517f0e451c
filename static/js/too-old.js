// Refreshes the big screen in a browser that cannot run main.js. It is written for those
// browsers, so it must stay within ECMAScript 5.
(function () {
  var PAUSE_MS = 2000;

  function send(method, url, then) {
    var request = new XMLHttpRequest();
    request.onreadystatechange = function () {
      if (request.readyState === 4) then(request.status);
    };
    request.open(method, url);
    request.timeout = 5 * PAUSE_MS;
    request.send();
  }

  // A reload while the server is away would end on the browser's own error page, for good.
  function reloadIfServed() {
    send("GET", "/healthz", function (status) {
      if (status === 200) location.reload();
      setTimeout(reloadIfServed, status === 200 ? 5 * PAUSE_MS : PAUSE_MS);
    });
  }

  function refresh() {
    var deadline = document.querySelector("form[data-send-after]");
    var isDue = deadline && deadline.getAttribute("data-send-after") * 1000 <= PAUSE_MS;
    if (isDue) send("POST", deadline.action, reloadIfServed);
    else reloadIfServed();
  }

  window.addEventListener("load", function () {
    if (!document.documentElement.hasAttribute("data-script-runs")) setTimeout(refresh, PAUSE_MS);
  });
})();
