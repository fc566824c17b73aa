use hanoi_explorer::{BigUint, NumberError, Peg, Route};

fn main() -> Result<(), NumberError> {
    let tower = |disks| Route::tower(disks, Peg::One, Peg::Three);
    let middle = tower(60)?.move_at(&(1u64 << 59).into())?;
    let disks: Vec<_> = tower(100)?.moves(&BigUint::ZERO)?.take(4).map(|step| step.disk().to_string()).collect();
    let middle = format!("{} {} {}", middle.disk(), middle.from(), middle.to());
    let position = tower(3)?.position_at(&4u32.into())?;
    println!("{} | {middle} | {} | {position}", tower(64)?.length(), disks.join(" "));
    Ok(())
}
