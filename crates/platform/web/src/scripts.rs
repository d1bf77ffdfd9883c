//! The scripts of `site/app`, where each of these is described.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen(raw_module = "./helper.js")]
extern "C" {
    #[derive(Clone)]
    pub type Helper;

    #[wasm_bindgen(constructor)]
    pub fn new() -> Helper;

    #[wasm_bindgen(method, catch)]
    pub async fn ask(
        this: &Helper,
        task: &str,
        input: JsValue,
        tell: Option<&Closure<dyn Fn(String)>>,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub fn stop(this: &Helper);

    #[wasm_bindgen(method)]
    pub fn end(this: &Helper);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = openStorage)]
    pub async fn open_storage(answer: JsValue) -> JsValue;

    pub fn store(request: &str);

    #[wasm_bindgen(js_name = keepInTab)]
    pub fn keep_in_tab(text: &str);

    #[wasm_bindgen(js_name = keptInTab)]
    pub fn kept_in_tab() -> Option<String>;

    #[wasm_bindgen(js_name = notePlayer)]
    pub fn note_player(id: &str);

    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFiles)]
    pub async fn choose_files(amount: &str, accept: &str) -> JsValue;

    #[wasm_bindgen(js_name = pathOf)]
    pub fn path_of(file: &File) -> String;

    #[wasm_bindgen(catch)]
    pub async fn read(file: &File, limit: usize) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = fetchBytes, catch)]
    pub async fn fetch_bytes(name: &str) -> Result<JsValue, JsValue>;

    pub fn download(name: &str, bytes: Uint8Array);

    #[wasm_bindgen(js_name = giveWay)]
    pub async fn give_way();
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    pub async fn copy(text: &str, label: &str);

    pub async fn paste(label: &str) -> JsValue;
}

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    #[wasm_bindgen(js_name = showPlace)]
    pub fn show_place(depth: usize, fragment: &str);

    #[wasm_bindgen(js_name = showTitle)]
    pub fn show_title(title: &str, language: &str);

    #[wasm_bindgen(js_name = watchHistory)]
    pub fn watch_history(tell: JsValue);
}

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake(is_wanted: bool);

    #[wasm_bindgen(js_name = isTouched)]
    pub fn is_touched() -> bool;
}

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    pub fn play(samples: &[f32], rate: u32, volume: f32);

    #[wasm_bindgen(js_name = playMusic)]
    pub fn play_music(piece: &str, rate: u32, volume: f32);

    #[wasm_bindgen(js_name = stopMusic)]
    pub fn stop_music();

    #[wasm_bindgen(js_name = canBuzz)]
    pub fn can_buzz() -> bool;

    pub fn buzz(milliseconds: u32);
}

#[wasm_bindgen(raw_module = "./voice.js")]
extern "C" {
    #[wasm_bindgen(js_name = canSpeak)]
    pub fn can_speak(language: &str) -> bool;

    pub fn speak(words: &str, language: &str);

    #[wasm_bindgen(js_name = stopSpeaking)]
    pub fn stop_speaking();
}

#[wasm_bindgen(raw_module = "./faults.js")]
extern "C" {
    #[wasm_bindgen(js_name = showFault)]
    pub fn show_fault(kind: &str, detail: &str);
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that never jumps.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    pub fn fill_at_random(bytes: &mut [u8]);

    /// What was thrown, in words.
    #[wasm_bindgen(js_name = String)]
    pub fn describe(thrown: JsValue) -> String;
}

pub fn bytes(array: &JsValue) -> Vec<u8> {
    Uint8Array::new(array).to_vec()
}
