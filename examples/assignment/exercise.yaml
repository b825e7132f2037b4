based_on: solo
compare: kattis
partial_credit: 70%
