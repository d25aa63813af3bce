//! Finds the best of six invented laptops. Type 1 or 2 at each question.
//!   rustc --edition 2021 session.rs -L "$(pkg-config --variable=libdir polyelicit)"
use std::error::Error;
use std::ffi::CStr;
use std::os::raw::{c_char, c_void};
use std::ptr::null_mut;

type Raw = *mut c_void;
const MODEL_ADDITIVE: i32 = 2;
const SCALE_RANGE: i32 = 1;
const MINIMIZE: i32 = 1;
const STOP_NONE: i32 = 0;

#[link(name = "polyelicit")]
extern "C" {
    fn pe_last_error() -> *const c_char;
    fn pe_problem_create(
        values: *const f64,
        rows: usize,
        criteria: usize,
        model: i32,
        scale: i32,
        out: &mut Raw,
    ) -> i32;
    fn pe_problem_set_direction(problem: Raw, criterion: usize, direction: i32) -> i32;
    fn pe_problem_free(problem: Raw);
    fn pe_partition_build(problem: Raw, options: Raw, out: &mut Raw) -> i32;
    fn pe_partition_free(partition: Raw);
    fn pe_session_create(partition: Raw, options: Raw, out: &mut Raw) -> i32;
    fn pe_session_stop_reason(session: Raw) -> i32;
    fn pe_session_next_query(session: Raw, first: &mut usize, second: &mut usize) -> i32;
    fn pe_session_answer(session: Raw, first: usize, second: usize, answer: i32) -> i32;
    fn pe_session_recommend(session: Raw, row: &mut usize) -> i32;
    fn pe_session_free(session: Raw);
}

/// A handle, and the function that frees it.
struct Handle(Raw, unsafe extern "C" fn(Raw));

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { (self.1)(self.0) }
    }
}

fn check(status: i32) -> Result<(), Box<dyn Error>> {
    match status {
        0 => Ok(()),
        _ => Err(unsafe { CStr::from_ptr(pe_last_error()) }.to_string_lossy().into()),
    }
}

/// Price, battery hours, memory.
static LAPTOPS: [[f64; 3]; 6] = [
    [500., 6., 8.],
    [700., 12., 8.],
    [800., 7., 16.],
    [1100., 15., 16.],
    [1300., 8., 32.],
    [1900., 18., 32.],
];

fn show(label: &str, row: usize) {
    let [price, hours, memory] = LAPTOPS[row];
    println!("{label}: ${price}, {hours} h, {memory} GB");
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut problem = Handle(null_mut(), pe_problem_free);
    let mut partition = Handle(null_mut(), pe_partition_free);
    let mut session = Handle(null_mut(), pe_session_free);
    let (mut first, mut second, mut best) = (0, 0, 0);
    let mut lines = std::io::stdin().lines();
    // SAFETY: every pointer is a live handle, a null for "no options", or the table of 6 by 3.
    unsafe {
        let values = LAPTOPS.as_ptr().cast();
        check(pe_problem_create(values, 6, 3, MODEL_ADDITIVE, SCALE_RANGE, &mut problem.0))?;
        check(pe_problem_set_direction(problem.0, 0, MINIMIZE))?;
        check(pe_partition_build(problem.0, null_mut(), &mut partition.0))?;
        check(pe_session_create(partition.0, null_mut(), &mut session.0))?;
        while pe_session_stop_reason(session.0) == STOP_NONE {
            check(pe_session_next_query(session.0, &mut first, &mut second))?;
            show("1", first);
            show("2", second);
            match lines.next() {
                Some(line) => {
                    check(pe_session_answer(session.0, first, second, line?.trim().parse()?))?
                }
                None => break,
            }
        }
        check(pe_session_recommend(session.0, &mut best))?;
    }
    show("Best", best);
    Ok(())
}
