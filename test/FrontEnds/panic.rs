// A panic is a trap, whatever the handler does. Sorting a slice is recursive.

// RUN: %run-kernel %s

#![no_std]

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

// in: i32 3
// out: i32 0 3 99
// in: i32 100
// out: i32 0
#[no_mangle]
pub extern "C" fn test(out: &mut [u32; 3], input: &u32) {
    let mut numbers: [u32; 100] = core::array::from_fn(|i| (i as u32 * 37 + input) % 100);
    numbers.sort_unstable();
    out[0] = numbers[0];
    out[1] = numbers[*input as usize];
    out[2] = *numbers.iter().max().unwrap();
}
