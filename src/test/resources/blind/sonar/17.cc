#include <bits/stdc++.h>
using namespace std;
#define pii pair<int,int>

int main(){
    set<pii> s;
    string line;
    for(int i=1;i<10;i++){
        getline(cin,line);
        stringstream ss(line);
        char r,d; int c,l;
        ss>>r>>c>>l>>d;
        while(l--){
            s.insert({r,c});
            d=='h' ? c++ : r++;
        }
    }
    // skip to the shots
    while(getline(cin,line) && line!="");
    cout<<"Board:\n";
    cout<<"  12345678910\n";
    for(char r='a';r<'k';r++){
        cout<<r<<' ';
        for(int c=1;c<11;c++) cout<<(s.count({r,c})?'X':'~');
        cout<<'\n';
    }
    cout<<'\n';
    char r; int c;
    while(cin>>r>>c){
        int res=INT_MAX;
        for(auto p:s) res=min(res,max(abs(p.first-r),abs(p.second-c)));
        if(res) cout<<r<<c<<" water! closest ship at distance "<<res<<'\n';
        else cout<<r<<c<<" touched!\n";
    }
}
