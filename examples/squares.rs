// Plain Rust. docs/front-ends.md makes a kernel of `squares`.

#![no_std]

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

extern "C" {
    fn __spirv_BuiltInGlobalInvocationId(dimension: i32) -> usize;
}

/// Each work-item squares one number.
#[no_mangle]
pub extern "C" fn squares(numbers: &mut [f32; 4]) {
    let index = unsafe { __spirv_BuiltInGlobalInvocationId(0) };
    numbers[index] *= numbers[index];
}
