//! One page of headless Chromium, driven through its DevTools protocol.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket, stream::MaybeTlsStream};

/// Long, because it only ends a run that has already failed.
const PATIENCE: Duration = Duration::from_secs(30);

/// A position in CSS pixels from the window's top left.
pub(crate) type Spot = [f64; 2];

pub(crate) struct Browser {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    session: Option<Value>,
    calls: u64,
    /// Console errors, exceptions and failed loads.
    errors: Vec<String>,
    /// Ends the process before its folder goes.
    _process: Process,
    pub(crate) folder: TempDir,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Browser {
    pub(crate) fn start(chromium: &Path) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let child = Command::new(chromium)
            .args([
                "--headless",
                "--disable-gpu",
                "--hide-scrollbars",
                "--no-first-run",
                "--remote-debugging-port=0",
            ])
            .args([
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
            ])
            .args(is_root(folder.path()).then_some("--no-sandbox"))
            .arg(format!(
                "--user-data-dir={}",
                folder.path().join("profile").display()
            ))
            .arg("about:blank")
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| {
                format!(
                    "cannot run {}; install Chromium, or name it with --chromium",
                    chromium.display()
                )
            })?;
        let mut process = Process(child);
        let mut log = BufReader::new(process.0.stderr.take().context("no log")?)
            .lines()
            .map_while(Result::ok);
        let address =
            log.find_map(|line| Some(line.strip_prefix("DevTools listening on ")?.to_owned()));
        thread::spawn(|| log.count());
        let (socket, _) = tungstenite::connect(address.context("Chromium did not start")?)?;
        if let MaybeTlsStream::Plain(stream) = socket.get_ref() {
            stream.set_read_timeout(Some(PATIENCE))?;
        }

        let mut browser = Self {
            socket,
            session: None,
            calls: 0,
            errors: Vec::new(),
            _process: process,
            folder,
        };
        let downloads = json!({"behavior": "allow", "downloadPath": browser.folder.path()});
        browser.call("Browser.setDownloadBehavior", downloads)?;
        let page = browser.call("Target.createTarget", json!({"url": "about:blank"}))?;
        let attached = browser.call(
            "Target.attachToTarget",
            json!({"targetId": page["targetId"], "flatten": true}),
        )?;
        browser.session = Some(attached["sessionId"].clone());
        for domain in ["Runtime", "Log", "Page", "DOM"] {
            browser.call(&format!("{domain}.enable"), json!({}))?;
        }
        Ok(browser)
    }

    pub(crate) fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.calls += 1;
        let mut request = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        self.socket.send(Message::text(request.to_string()))?;
        loop {
            let Message::Text(text) = self
                .socket
                .read()
                .with_context(|| format!("no answer to {method}"))?
            else {
                continue;
            };
            let mut message: Value = serde_json::from_str(&text)?;
            let event = &message["params"];
            if message["method"] == "Runtime.exceptionThrown"
                || event["type"] == "error"
                || event["entry"]["level"] == "error"
            {
                self.errors.push(event.to_string());
            } else if message["id"] == self.calls {
                ensure!(message["error"].is_null(), "{method}: {}", message["error"]);
                return Ok(message["result"].take());
            }
        }
    }

    /// The errors since this was last asked.
    pub(crate) fn take_errors(&mut self) -> Result<Vec<String>> {
        self.settle()?;
        Ok(std::mem::take(&mut self.errors))
    }

    /// The value of a script, where `$` finds an element.
    pub(crate) fn eval(&mut self, script: &str) -> Result<Value> {
        let expression =
            format!("(($) => ({script}))((selector) => document.querySelector(selector))");
        let mut answer = self.call(
            "Runtime.evaluate",
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true}),
        )?;
        ensure!(
            answer["exceptionDetails"].is_null(),
            "{script}: {}",
            answer["result"]["description"]
        );
        Ok(answer["result"]["value"].take())
    }

    /// Waits for the page to handle its input and draw.
    pub(crate) fn settle(&mut self) -> Result<()> {
        self.eval("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            .map(drop)
    }

    /// Asks until `ready` gives a value.
    pub(crate) fn wait<T>(
        &mut self,
        what: &str,
        mut ready: impl FnMut(&mut Self) -> Result<Option<T>>,
    ) -> Result<T> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            if let Some(value) = ready(self)? {
                return Ok(value);
            }
            ensure!(
                self.errors.is_empty(),
                "the console has errors: {}",
                self.errors.join("\n")
            );
            thread::sleep(Duration::from_millis(20));
        }
        bail!("gave up waiting for {what}")
    }

    pub(crate) fn text(&mut self, selector: &str) -> Result<String> {
        let text = self.eval(&format!("$({selector:?})?.innerText"))?;
        Ok(text.as_str().unwrap_or_default().to_owned())
    }

    /// Waits until an element's text has `part` in it, and gives the text.
    pub(crate) fn expect(&mut self, selector: &str, part: &str) -> Result<String> {
        let found = self.wait(&format!("`{part}`"), |page| {
            Ok(Some(page.text(selector)?).filter(|text| text.contains(part)))
        });
        found.with_context(|| {
            format!(
                "{selector} says {:?}",
                self.text(selector).unwrap_or_default()
            )
        })
    }

    /// The spot that is these fractions across and down an element, which is scrolled into view.
    pub(crate) fn spot(&mut self, selector: &str, [across, down]: [f64; 2]) -> Result<Spot> {
        let element = format!("$({selector:?})");
        let bounds = self.eval(&format!("({element}.scrollIntoView({{block: 'nearest'}}), {element}.getBoundingClientRect().toJSON())"))?;
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|name| bounds[name].as_f64().unwrap_or_default());
        Ok([x + across * width, y + down * height])
    }

    /// Sends `touchStart`, `touchMove` or `touchEnd` for these numbered fingers. An end with none lifts all.
    pub(crate) fn touch(&mut self, kind: &str, fingers: &[(u32, Spot)]) -> Result<()> {
        let points = fingers
            .iter()
            .map(|(id, [x, y])| json!({"id": id, "x": x, "y": y, "force": 0.6}));
        self.call(
            "Input.dispatchTouchEvent",
            json!({"type": kind, "touchPoints": Vec::from_iter(points)}),
        )
        .map(drop)
    }

    /// Sends `mouseMoved`, `mousePressed` or `mouseReleased`, with the left button if `is_down`.
    pub(crate) fn mouse(&mut self, kind: &str, [x, y]: Spot, is_down: bool) -> Result<()> {
        let button = if is_down { "left" } else { "none" };
        self.call(
            "Input.dispatchMouseEvent",
            json!({"type": kind, "x": x, "y": y, "button": button, "clickCount": 1}),
        )
        .map(drop)
    }

    pub(crate) fn drag(&mut self, from: Spot, to: Spot) -> Result<()> {
        self.mouse("mousePressed", from, true)?;
        self.mouse("mouseMoved", to, true)?;
        self.mouse("mouseReleased", to, true)
    }

    pub(crate) fn click(&mut self, selector: &str) -> Result<()> {
        let spot = self.spot(selector, [0.5, 0.5])?;
        self.drag(spot, spot)
    }

    /// Presses and lets go of a key while an element has the focus.
    pub(crate) fn press(&mut self, selector: &str, code: &str) -> Result<()> {
        self.key(selector, "keyDown", code)?;
        self.key(selector, "keyUp", code)
    }

    pub(crate) fn key(&mut self, selector: &str, kind: &str, code: &str) -> Result<()> {
        self.eval(&format!("$({selector:?}).focus()"))?;
        self.call(
            "Input.dispatchKeyEvent",
            json!({"type": kind, "code": code, "key": code}),
        )
        .map(drop)
    }

    /// Gives a control a value, as its user would.
    pub(crate) fn set(&mut self, selector: &str, value: &str) -> Result<()> {
        let element = format!("$({selector:?})");
        self.eval(&format!("({element}.value = {value:?}, {element}.dispatchEvent(new Event('input', {{bubbles: true}})))")).map(drop)
    }

    /// Makes the window that size, in the light or the dark.
    pub(crate) fn emulate(&mut self, [width, height]: [u32; 2], scheme: &str) -> Result<()> {
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}),
        )?;
        self.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": true, "maxTouchPoints": 10}),
        )?;
        self.call(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]}),
        )
        .map(drop)
    }

    pub(crate) fn screenshot(&mut self, path: &Path) -> Result<()> {
        self.eval("scrollTo(0, 0)")?;
        self.settle()?;
        let shot = self.call("Page.captureScreenshot", json!({}))?;
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap_or_default())?;
        fs::write(path, png).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Chromium's sandbox does not start for root, who then owns the folder that we have just made.
#[cfg(unix)]
fn is_root(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    folder.metadata().is_ok_and(|folder| folder.uid() == 0)
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}
