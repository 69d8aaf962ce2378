//! Closures behind a pointer. A `dyn Fn` carries three ways to call each closure, and with
//! hundreds of closures the two unused ones add kilobytes to the download.

pub trait Callback<Output = ()> {
    fn run(&self) -> Output;
}

impl<Output, F: Fn() -> Output> Callback<Output> for F {
    fn run(&self) -> Output {
        self()
    }
}

pub trait Handler<Input> {
    fn handle(&self, input: Input);
}

impl<Input, F: Fn(Input)> Handler<Input> for F {
    fn handle(&self, input: Input) {
        self(input);
    }
}
