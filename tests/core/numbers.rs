use hanoi_explorer::{BigUint, NumberFault, NumberReader};
use proptest::prelude::*;

use crate::reference::{power, seeded};

fn read(text: &str) -> Result<String, NumberFault> {
    let k = NumberReader::with_disk_limit(10_000).index(text, &(power(64) - 1u32));
    k.map(|k| k.to_string()).map_err(|error| error.fault().clone())
}

#[test]
fn every_typed_form_is_read_exactly() {
    let cases: [(&[&str], u64); 12] = [
        (
            &["1048575", " 1,048,575\n", "1 048 575", "1\u{202f}048\u{a0}575", "1_048_575", "1.048.575"],
            1_048_575,
        ),
        (&["１２３", "123n", "+123", "0123", "123.0", "1230e-1", "\u{feff}123"], 123),
        (&["0xff", "0XFFn", "0b1111_1111", "0o377"], 255),
        (&["1e18", "1E+18", "10^18", "10¹⁸"], 10u64.pow(18)),
        (&["1.5e3", "1.500e3", "1,500", "3×1000÷2"], 1500),
        (&["2^59+1", "2**59 + 1", "(1<<59)+1", "（２＾５９）＋１"], (1 << 59) + 1),
        (&["2⁶⁴−1", "last", "LAST", "100%", "18,446,744,073,709,551,615"], u64::MAX),
        (&["(2^64-1)/3", "last/3"], u64::MAX / 3),
        (&["50%", "50 %", "12.5% * 4 + 3", "2^63-1"], u64::MAX / 2),
        (&["2^3^2", "1<<8+1", "2+3*170", "-2^2+516", "1-2+513", "2^10001/2^9992"], 512),
        (&["-7/2+5", "1^(9^99)", "0^0", "(-1)^(2^99)"], 1),
        (&["0", "0%", "0e999999999999", "0<<(9^99)", "-0", "0.000"], 0),
    ];
    for (texts, expected) in cases {
        for text in texts {
            assert_eq!(read(text), Ok(expected.to_string()), "{text}");
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let found = str::to_owned;
    let overflow = NumberFault::Overflow { bits: 10_001 };
    let cases = [
        (" ", NumberFault::Empty),
        ("-1", NumberFault::Negative),
        ("2.5", NumberFault::NotWhole),
        ("2^-1", NumberFault::NotWhole),
        ("1e-999999999999", NumberFault::NotWhole),
        ("1.000", NumberFault::Ambiguous { found: found("1.000") }),
        ("1,5", NumberFault::Ambiguous { found: found("1,5") }),
        ("1,000.000,5", NumberFault::Ambiguous { found: found("1,000.000,5") }),
        ("abc", NumberFault::Unexpected { found: found("abc") }),
        ("1 2", NumberFault::Unexpected { found: found("2") }),
        ("2³4", NumberFault::Unexpected { found: found("4") }),
        ("0x", NumberFault::Unexpected { found: found("0x") }),
        ("1)", NumberFault::Unexpected { found: found(")") }),
        ("(1+", NumberFault::Incomplete),
        ("1/0", NumberFault::DivisionByZero),
        ("2^64", NumberFault::TooLarge),
        ("101%", NumberFault::TooLarge),
        ("2^10001+1-2^10001", overflow.clone()),
        ("9^9^9^9", overflow.clone()),
        ("1<<99999999999999", overflow.clone()),
        ("1e999999999999", overflow),
    ];
    for (text, expected) in cases {
        assert_eq!(read(text), Err(expected), "{text}");
    }
}

#[test]
fn limits_hold_exactly() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(64)), Ok("1".into()));
    assert_eq!(read(&nested(65)), Err(NumberFault::TooDeep { limit: 64 }));
    assert_eq!(read(&format!("0{}", "+1".repeat(100))), Ok("100".into()));
    assert_eq!(read(&format!("0{}", "+1".repeat(101))), Err(NumberFault::TooManyOperators { limit: 100 }));
    assert_eq!(read(&"0".repeat(2 << 20)), Ok("0".into()));
    assert_eq!(read(&"0".repeat((2 << 20) + 1)), Err(NumberFault::TooLong { limit: 2 << 20 }));
    assert_eq!(read(&"9".repeat(2 << 20)), Err(NumberFault::Overflow { bits: 10_001 }));
}

#[test]
fn disks_and_move_numbers_have_their_own_ranges() {
    let reader = NumberReader::with_disk_limit(10_000);
    assert_eq!(reader.disks("1e4"), Ok(10_000));
    assert_eq!(reader.disks("10001").unwrap_err().to_string(), "that is too large; the range is 1 to 10000");
    assert_eq!(*reader.disks("50%").unwrap_err().fault(), NumberFault::NoTotal);
    let error = reader.move_number("0", &(power(200) - 1u32)).unwrap_err();
    assert_eq!(error.to_string(), "that is zero; the range is 1 to 2^200-1");
}

#[test]
fn a_very_long_decimal_reads_back() {
    let number = BigUint::from(7u32).pow(30_000);
    assert_eq!(NumberReader::default().index(&number.to_string(), &number), Ok(number));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn arithmetic_matches_machine_integers(a in 0i128..1 << 40, b in 0i128..1 << 20, c in 1i128..1 << 20) {
        let expected = (b - a).div_euclid(c) + a * b + a + 1;
        prop_assert_eq!(read(&format!("({b} - {a}) / {c} + {a:#x} * {b:#b} + {a} + 1")), Ok(expected.to_string()));
    }

    #[test]
    fn any_text_is_read_in_range_or_refused(text in "[-0-9+*/^()<%.,_ exn²한]{0,24}") {
        prop_assert!(read(&text).map_or(true, |k| k.parse::<u64>().is_ok()));
    }
}
